#include "scene/roads/maps/sumo/net_file.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/maps/sumo/sumo.hpp"

namespace everstreet {
namespace {

constexpr double farthest_point_m = 2e7;
constexpr double highest_point_m = 9000.0;
constexpr double widest_map_m = 1e5;
constexpr std::size_t most_shape_points = 20'000;

/// Before the tree is built, which takes about 40 bytes for an attribute and 120 for an element and its text. No real
/// network has one such unit in every five bytes.
void check_markup(const std::string& name, std::string_view xml) {
  constexpr std::size_t most_units = 24'000'000;
  const std::size_t units = 3 * std::ranges::count(xml, '<') + std::ranges::count(xml, '=');
  if (units > 1'000'000 + xml.size() / 5) {
    throw InputError(fmt::format("{}: is mostly empty elements; give a .net.xml file as netconvert writes it", name));
  }
  if (units > most_units) {
    throw InputError(fmt::format("{}: has too many elements; cut out a district with netconvert", name));
  }
}

std::string gunzip(const std::string& name, std::string& packed) {
  constexpr int gzip_window_bits = 16 + MAX_WBITS;
  constexpr std::size_t piece_bytes = 1U << 20U;
  constexpr std::size_t best_ratio = 200;  // Far beyond the most regular network.
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()), .avail_in = static_cast<uInt>(packed.size())};
  if (inflateInit2(&stream, gzip_window_bits) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_streamp)> guard(&stream, inflateEnd);
  std::string text;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    if (text.size() > max_network_bytes) {
      throw InputError(fmt::format("{}: unpacks to more than {} MiB; cut out a district with netconvert", name,
                                   max_network_bytes >> 20U));
    }
    if (text.size() > 16 * piece_bytes + best_ratio * (packed.size() - stream.avail_in)) {
      throw InputError(
          fmt::format("{}: unpacks to over {} times its size, so it is empty elements or padding; give "
                      "a .net.xml file as netconvert writes it",
                      name, best_ratio));
    }
    text.resize(text.size() + piece_bytes);
    stream.next_out = reinterpret_cast<Bytef*>(text.data() + text.size() - piece_bytes);
    stream.avail_out = piece_bytes;
    status = inflate(&stream, Z_NO_FLUSH);
    text.resize(text.size() - stream.avail_out);
    // A gzip file may be several, one after another.
    if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in == 0x1f) status = inflateReset(&stream);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw InputError(fmt::format("{}: its gzip data is damaged or cut short; copy or pack it again", name));
    }
  }
  return text;
}

std::string element_label(pugi::xml_node element) {
  std::string label = std::string("<") + element.name();
  for (const char* attribute : {"id", "from", "to"}) {
    if (!element.attribute(attribute)) continue;
    label += fmt::format(" {}={}", attribute, in_quotes(element.attribute(attribute).value()));
    if (element.attribute("id")) break;
  }
  label += ">";
  const bool is_nameless = !element.attribute("id") && element.parent().attribute("id");
  return is_nameless ? fmt::format("{} in {}", label, element_label(element.parent())) : label;
}

}  // namespace

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(' '); start != text.npos;) {
    const std::size_t end = text.find(' ', start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(' ', end);
  }
  return words;
}

NetFile::NetFile(std::string name, std::string bytes)
    : name_(std::move(name)), xml_(bytes.starts_with("\x1f\x8b") ? gunzip(name_, bytes) : std::move(bytes)) {
  check_markup(name_, xml_);
  const pugi::xml_parse_result result = document_.load_buffer(xml_.data(), xml_.size());
  if (!result) {
    throw InputError(fmt::format("{}: is not whole, well-formed XML ({}); give a .net.xml file as netconvert writes it",
                                 location(result.offset), lower_case(result.description())));
  }
  const std::string_view kind = root().name();
  if (kind != "net") {
    throw InputError(
        fmt::format("{}: begins with {}, so it is no SUMO network; make one with `netconvert {} -o map.net.xml`",
                    location(root().offset_debug()), in_quotes(kind),
                    kind == "OpenDRIVE" ? "--opendrive FILE" : "--osm-files FILE"));
  }
  if (root().child("succ")) refuse(root().child("succ"), "is from before SUMO 0.13");
}

std::string NetFile::location(std::ptrdiff_t offset) const {
  const auto end = xml_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(xml_));
  return fmt::format("{}:{}", name_, 1 + std::count(xml_.begin(), end, '\n'));
}

void NetFile::refuse(pugi::xml_node element, std::string_view problem) const {
  throw InputError(fmt::format("{}: {}: {}; mend it, or make the network again with netconvert",
                               location(element.offset_debug()), element_label(element), problem));
}

std::string_view NetFile::text(pugi::xml_node element, const char* attribute) const {
  const std::string_view value = element.attribute(attribute).value();
  if (value.empty()) refuse(element, fmt::format("has no `{}`", attribute));
  return value;
}

double NetFile::number(pugi::xml_node element, const char* attribute, double low, double high,
                       std::optional<double> fallback) const {
  if (fallback && !element.attribute(attribute)) return *fallback;
  const std::string_view written = text(element, attribute);
  const std::optional<double> value = parse_number(written);
  if (!value || *value < low || *value > high) {
    refuse(element, fmt::format("`{}` is {}, not a number from {} to {}", attribute, in_quotes(written), low, high));
  }
  return *value;
}

int NetFile::index(pugi::xml_node element, const char* attribute, std::size_t count) const {
  const double value = number(element, attribute, 0.0, static_cast<double>(count) - 1.0);
  if (value != std::floor(value)) refuse(element, fmt::format("`{}` is not a whole number", attribute));
  return static_cast<int>(value);
}

Polyline NetFile::shape(pugi::xml_node element, Heights& heights) {
  Polyline line;
  const std::string_view written = text(element, "shape");
  if (static_cast<std::size_t>(std::ranges::count(written, ' ')) > most_shape_points) {
    refuse(element, fmt::format("its `shape` has over {} points", most_shape_points));
  }
  double length_m = 0.0;
  for (const std::string_view word : split_words(written)) {
    const std::size_t first = word.find(',');
    const std::size_t second = first == word.npos ? first : word.find(',', first + 1);
    const std::optional<double> x = parse_number(word.substr(0, first));
    const std::optional<double> y = parse_number(first == word.npos ? "" : word.substr(first + 1, second - first - 1));
    const std::optional<double> z = second == word.npos ? 0.0 : parse_number(word.substr(second + 1));
    if (!x || !y || !z || std::max(std::fabs(*x), std::fabs(*y)) > farthest_point_m) {
      refuse(element, fmt::format("`shape` holds {}, which is no point x,y in metres", in_quotes(word)));
    }
    low_m_ = glm::min(low_m_, dvec2(*x, *y));
    high_m_ = glm::max(high_m_, dvec2(*x, *y));
    if (std::max(high_m_.x - low_m_.x, high_m_.y - low_m_.y) > widest_map_m) {
      refuse(element,
             fmt::format("the point {} makes the map more than {} km wide", in_quotes(word), widest_map_m / 1000));
    }
    if (!line.empty()) length_m += glm::distance(line.back(), dvec2(*x, *y));
    if (length_m > 2 * widest_map_m) refuse(element, fmt::format("it is over {} km long", 2 * widest_map_m / 1000));
    if (!(std::fabs(*z) <= highest_point_m)) {
      refuse(element,
             fmt::format("the point {} is over {} m above or below sea level", in_quotes(word), highest_point_m));
    }
    heights.emplace_back(length_m, *z);
    extend_line(line, {*x, *y});
  }
  if (line.empty()) refuse(element, "has no `shape`");
  for (vec2& point : heights) point.x /= static_cast<float>(std::max(length_m, 1e-3));
  return line;
}

}  // namespace everstreet
