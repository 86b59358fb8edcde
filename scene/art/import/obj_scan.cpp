#include "scene/art/import/obj_scan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "scene/art/import/raw_model.hpp"

namespace everstreet {
namespace {

constexpr int most_face_corners = 10'000;
constexpr std::size_t longest_name_line = 4096;

/// Continued lines are joined.
std::string plain_text(std::string bytes) {
  std::string text = as_utf8(std::move(bytes));
  for (std::size_t at = text.find(" \\"); at != std::string::npos; at = text.find(" \\", at + 1)) {
    const std::size_t end = text.find_first_not_of('\r', at + 2);
    if (end != std::string::npos && text[end] == '\n') std::fill(&text[at], &text[end] + 1, ' ');
  }
  return text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(), std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }));
  text.remove_prefix(std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
  return line;
}

std::int64_t vertex_index(std::string_view corner) {
  std::string_view word = corner.substr(0, corner.find('/'));
  if (word.starts_with('+')) word.remove_prefix(1);
  std::int64_t index = 0;
  const auto result = std::from_chars(word.data(), word.data() + word.size(), index);
  return result.ptr == word.data() + word.size() ? index : 0;
}

class ObjScanner {
 public:
  explicit ObjScanner(const InputFiles& files) : files_(files) {}

  ObjText scan(std::string_view text) && {
    for (; !text.empty(); ++line_) read_line(take_line(text));
    const auto [index, line] = highest_index_and_line_;
    line_ = line;
    if (index > vertices_) fail(fmt::format("a face names vertex {} of {}", index, vertices_));
    return std::move(result_);
  }

 private:
  void read_line(std::string_view rest) {
    const std::string_view keyword = take_word(rest);
    if (keyword == "v" || keyword == "vn" || keyword == "vt" || keyword == "f") {
      rest = rest.substr(0, rest.find('#'));
      keyword == "f" ? read_face(rest) : read_point(keyword, rest);
    } else if (keyword == "mtllib" || keyword == "usemtl" || keyword == "g" || keyword == "o" || keyword == "s") {
      rest = rest.substr(0, longest_name_line);
      if (keyword != "s" && ++groups_ > 1'000'000) fail("there are over a million groups; merge them");
      if (keyword == "mtllib" && !add_library(trimmed(rest))) return;
    } else {
      return;
    }
    result_.text.append(keyword).append(rest).push_back('\n');
  }

  bool add_library(std::string_view names) {
    if (std::ranges::count(result_.libraries, names) > 0) return false;
    if (result_.libraries.size() == 100) fail("there are over 100 material files; merge them");
    result_.libraries.emplace_back(names);
    return true;
  }

  void read_point(std::string_view keyword, std::string_view rest) {
    std::int64_t& count = keyword == "v" ? vertices_ : keyword == "vn" ? normals_ : uvs_;
    constexpr std::int64_t most = 3 * RawModel::most_triangles;
    if (++count > most) fail(fmt::format("there are over {} vertices; simplify it", most));
    for (int axis = 0; axis < 3 && keyword == "v"; ++axis) {
      if (!parse_number(take_word(rest))) fail("a vertex needs three numbers");
    }
  }

  void read_face(std::string_view rest) {
    int corners = 0;
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
      const std::int64_t index = vertex_index(word);
      if (index == 0 || index < -vertices_) fail("a face names no known vertex");
      highest_index_and_line_ = std::max(highest_index_and_line_, {index, line_});
      if (++corners > most_face_corners) {
        fail(fmt::format("a face has over {} corners; export it as triangles", most_face_corners));
      }
    }
    if (corners < 3) fail("a face needs three corners");
    result_.face_corners.push_back(corners);
    triangles_ += corners - 2;
    RawModel::check_triangle_count(triangles_, files_);
  }

  [[noreturn]] void fail(std::string_view problem) const { files_.refuse(fmt::format("line {}: {}", line_, problem)); }

  const InputFiles& files_;
  ObjText result_;
  std::int64_t line_ = 1;
  std::int64_t vertices_ = 0;
  std::int64_t normals_ = 0;
  std::int64_t uvs_ = 0;
  std::int64_t groups_ = 0;
  std::size_t triangles_ = 0;
  std::pair<std::int64_t, std::int64_t> highest_index_and_line_{0, 0};
};

}  // namespace

ObjText scan_obj(std::string bytes, const InputFiles& files) {
  return ObjScanner(files).scan(plain_text(std::move(bytes)));
}

std::string scan_mtl(std::string bytes, std::size_t& materials, const InputFiles& files) {
  constexpr std::size_t largest_bytes = 8U << 20U;
  if (bytes.size() > largest_bytes) {
    files.refuse(fmt::format("a material file is larger than {} MiB; check `mtllib`", largest_bytes >> 20U));
  }
  std::string text = plain_text(std::move(bytes));
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = take_line(rest);
    if (take_word(line) == "newmtl" && ++materials > RawModel::most_materials) {
      files.refuse(fmt::format("it has over {} materials; simplify it", RawModel::most_materials));
    }
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string_view take_word(std::string_view& text) {
  const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
  const auto* first = std::ranges::find_if_not(text, is_blank);
  const std::string_view word(first, std::find_if(first, text.end(), is_blank));
  text = {word.end(), text.end()};
  return word;
}

}  // namespace everstreet
