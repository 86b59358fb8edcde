// A SUMO network file as XML, with attributes that are checked as they are read.
#pragma once

#include <filesystem>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "scene/roads/network/road_map.hpp"

namespace everstreet {

/// The words of a list that spaces separate.
std::vector<std::string_view> split_words(std::string_view text);

/// Everything that fails throws an InputError that names the file, the line and the element.
class NetFile {
 public:
  /// `bytes` may be gzipped.
  NetFile(std::string name, std::string bytes);

  [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

  [[noreturn]] void refuse(pugi::xml_node element, std::string_view problem) const;

  [[nodiscard]] std::string_view text(pugi::xml_node element, const char* attribute) const;
  /// The attribute is required unless there is a fallback.
  [[nodiscard]] double number(pugi::xml_node element, const char* attribute, double low, double high,
                              std::optional<double> fallback = {}) const;
  /// A whole number from 0 to `count` - 1.
  [[nodiscard]] int index(pugi::xml_node element, const char* attribute, std::size_t count) const;
  /// At least one point, without repeats. Also gives its heights.
  [[nodiscard]] Polyline shape(pugi::xml_node element, Heights& heights);

 private:
  [[nodiscard]] std::string location(std::ptrdiff_t offset) const;

  std::string name_;
  std::string xml_;
  pugi::xml_document document_;
  dvec2 low_m_{1e30};
  dvec2 high_m_{-1e30};
};

}  // namespace everstreet
