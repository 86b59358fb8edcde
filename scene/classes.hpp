// The semantic classes: their fixed ids, names and colours.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace everstreet {

/// The value of a pixel in `semantic`. Users' classes take the values from `first_user` up.
enum class ClassId : std::uint8_t {
  unlabelled,
  sky,
  road,
  road_marking,
  sidewalk,
  terrain,
  building,
  tree,
  streetlamp,
  car,
  person,
  truck,
  bus,
  bicycle,
  rider,
  pole,
  traffic_light,
  traffic_sign,
  fence,
  clutter,
  first_user = 100,
  ignore = 255,
};

struct ClassInfo {
  ClassId id;
  std::string name;
  std::array<std::uint8_t, 3> color;
  bool has_instances;
};

/// The built-in classes, followed by a scenario's own.
class ClassTable {
 public:
  ClassTable();

  /// Adds a user's class, unless the name is known, and returns its id. Throws InputError when ids run out.
  ClassId add(std::string_view name);

  /// Null for an unknown name.
  [[nodiscard]] const ClassInfo* find(std::string_view name) const;
  [[nodiscard]] const ClassInfo& operator[](ClassId id) const;
  [[nodiscard]] const std::vector<ClassInfo>& all() const { return classes_; }

 private:
  std::vector<ClassInfo> classes_;
};

}  // namespace everstreet
