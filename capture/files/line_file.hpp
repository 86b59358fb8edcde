// Writes a file too long to hold in memory. Like any other, it appears whole or not at all.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace everstreet {

/// Every failure is a RunError that names the file and the cause. A link or pipe is written directly.
class LineFile {
 public:
  explicit LineFile(std::filesystem::path file);
  LineFile(const LineFile&) = delete;
  LineFile& operator=(const LineFile&) = delete;
  /// Removes what was written, unless it was finished.
  ~LineFile();

  void add(std::string_view line);
  /// With no line end.
  void append(std::string_view bytes);
  void finish();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  std::filesystem::path written_;
  std::FILE* stream_ = nullptr;
};

/// As a CSV field: quoted if it holds a separator, a quote or a line break. What a spreadsheet would take for a formula
/// gets an apostrophe in front, and so does what starts with one: dropping a first apostrophe gives any text back.
std::string csv_field(std::string_view text);

}  // namespace everstreet
