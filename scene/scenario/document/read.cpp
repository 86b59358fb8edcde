#include "scene/scenario/document/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "core/error.hpp"

namespace everstreet {

std::string read_document(const std::filesystem::path& file) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file, error);
  if (!error && !std::filesystem::is_regular_file(status)) {
    throw InputError(fmt::format("{}: is {}; give a YAML or JSON file", file.string(),
                                 std::filesystem::is_directory(status) ? "a folder" : "a pipe or a device"));
  }
  std::ifstream stream(file, std::ios::binary);
  std::string bytes(max_document_bytes + 1, '\0');
  if (stream) stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (!stream.is_open() || stream.bad()) {
    throw InputError(fmt::format("{}: cannot be read ({}); check its path and permissions", file.string(),
                                 std::generic_category().message(errno)));
  }
  bytes.resize(stream.gcount());
  return bytes;
}

std::string decode_text(std::string_view bytes, const Location& source) {
  if (bytes.size() > max_document_bytes) {
    refuse(source, "", "is larger than 1 MiB; shorten it with `defaults`, `order` and `repeat`");
  }
  const std::string utf8 = as_utf8(std::string(bytes));
  std::string text;
  std::string_view rest = utf8;
  for (int number = 1; !rest.empty(); ++number) {
    std::string line(rest.substr(0, rest.find_first_of("\r\n")));
    rest.remove_prefix(line.size());
    text.append(line).append(rest.empty() ? "" : "\n");
    rest.remove_prefix(std::min<std::size_t>(rest.size(), rest.starts_with("\r\n") ? 2 : 1));
    std::ranges::replace(line, '\t', ' ');
    if (!is_printable(line)) {
      refuse({source.source, source.line > 0 ? number : 0}, "",
             "holds a control character or a byte that is not UTF-8; save it as plain UTF-8 text");
    }
  }
  return text;
}

}  // namespace everstreet
