// The semantic classes: their fixed ids, names and colours, their traits, and what other formats call them.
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
  wall,
  vegetation,
  motorcycle,
  train,
  guard_rail,
  bridge,
  tunnel,
  animal,
  roadworks,
  debris,
  first_user = 100,
  ignore = 255,
};

/// Bits of ClassInfo::traits.
namespace class_trait {
inline constexpr unsigned vehicle = 1U << 0U;
inline constexpr unsigned motor = 1U << 1U;
inline constexpr unsigned human = 1U << 2U;
inline constexpr unsigned measured = 1U << 3U;  ///< The `occlusion` output tells how much of it is hidden.
inline constexpr unsigned hangs = 1U << 4U;     ///< On a pole.
}  // namespace class_trait

/// Empty or 0 where a format has no such class.
struct ExportedClass {
  std::string_view cityscapes;
  std::string_view endless_cl;
  std::string_view kitti;
  int mot = 0;
};

struct ClassInfo {
  ClassId id;
  std::string name;
  std::array<std::uint8_t, 3> color;
  bool has_instances;
  unsigned traits = 0;
  ExportedClass exported{};
};

/// For a user's class it gives a row with no name, trait or export.
const ClassInfo& builtin_class(ClassId id);

inline bool has_trait(ClassId id, unsigned trait) { return (builtin_class(id).traits & trait) != 0; }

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
