#include "capture/files/line_file.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "capture/files/whole_file.hpp"

namespace everstreet {
namespace {

/// As in -1.5, or -4711#2_0, which is how maps name the way back along a road. It has no operator and names no cell.
bool is_negated_number(std::string_view text) {
  return text.size() > 1 && text[0] == '-' && text[1] >= '0' && text[1] <= '9' &&
         text.find_first_not_of("0123456789.#_", 1) == std::string_view::npos;
}

bool needs_apostrophe(std::string_view text) {
  const std::size_t first = std::min(text.find_first_not_of(' '), text.size());
  return text.starts_with('\'') || (text.find_first_of("=+-@\t\r\n") == first && !is_negated_number(text));
}

}  // namespace

LineFile::LineFile(std::filesystem::path file) : file_(std::move(file)), written_(prepare_to_write(file_)) {
  stream_ = std::fopen(written_.c_str(), "we");
  if (stream_ == nullptr) fail();
}

LineFile::~LineFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (written_ != file_) std::remove(written_.c_str());
}

void LineFile::add(std::string_view line) {
  append(line);
  append("\n");
}

void LineFile::append(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void LineFile::finish() {
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (written_ != file_ && std::rename(written_.c_str(), file_.c_str()) != 0) fail();
}

void LineFile::fail() const { throw file_error("write", file_, errno); }

std::string csv_field(std::string_view text) {
  const std::string apostrophe = needs_apostrophe(text) ? "'" : "";
  if (text.find_first_of(",;\t\"\r\n") == std::string_view::npos) return apostrophe + std::string(text);
  std::string field = '"' + apostrophe;
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace everstreet
