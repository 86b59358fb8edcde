#include "capture/files/line_file.hpp"

#include <cerrno>
#include <utility>

#include "capture/files/whole_file.hpp"

namespace everstreet {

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
  if (text.find_first_of(",\"\r\n") == std::string_view::npos) return std::string(text);
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace everstreet
