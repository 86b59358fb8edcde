#include "scene/art/import/input_files.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>

#include "core/error.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_input_bytes = std::uintmax_t{1} << 29;

fs::path with_forward_slashes(std::string_view reference) {
  std::string text(reference);
  std::ranges::replace(text, '\\', '/');
  return text;
}

/// Among names that differ only in case, the exact one wins, and then the first in byte order.
std::optional<fs::path> follow_in_any_case(fs::path folder, const fs::path& relative) {
  std::error_code ignored;
  for (const fs::path& part : relative) {
    std::set<fs::path> matches;
    if (!fs::exists(folder / part, ignored)) {
      for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const fs::path name = entry.path().filename();
        if (fold_case(name.string()) == fold_case(part.string())) matches.insert(name);
      }
      if (matches.empty()) return {};
    }
    folder /= matches.empty() ? part : *matches.begin();
  }
  return fs::is_regular_file(folder, ignored) ? std::optional(folder) : std::nullopt;
}

}  // namespace

InputFiles::InputFiles(const UserModel& entry, std::map<std::string, std::string>& hashes)
    : entry_(entry), hashes_(hashes) {
  const std::optional<fs::path> file = follow_in_any_case("", with_forward_slashes(entry.file.string()));
  if (!file) refuse("there is no such file; paths start from the scenario's folder");
  model_file_ = *file;
}

std::optional<fs::path> InputFiles::find(const fs::path& folder, std::string_view reference) {
  constexpr std::size_t longest_path = 1024;
  constexpr int most_folders = 32;
  const fs::path path = with_forward_slashes(reference.substr(0, longest_path));
  if (std::distance(path.begin(), path.end()) > most_folders) return {};
  for (auto first = path.begin(); first != path.end(); ++first) {
    fs::path tail;
    for (auto part = first; part != path.end(); ++part) tail /= *part;
    if (auto file = follow_in_any_case(folder, tail)) return file;
  }
  return follow_in_any_case(folder, "textures" / path.filename());
}

std::string InputFiles::read(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (!error && size > largest_input_bytes) {
    refuse(fmt::format("{} is larger than {} MiB; simplify it", file.string(), largest_input_bytes >> 20U));
  }
  charge_bytes(error ? 0 : size);
  std::string bytes(error ? 0 : size, '\0');
  if (error || !std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    refuse(fmt::format("cannot read {}; check its permissions", file.string()));
  }
  // Named as the scenario would name it, so that a project can move without becoming another.
  const fs::path from_model = file.lexically_proximate(model_file_.parent_path());
  const fs::path name = with_forward_slashes(entry_.written_file).parent_path() / from_model;
  hashes_[name.lexically_normal().string()] = hash_of(bytes);
  return bytes;
}

void InputFiles::charge_bytes(std::size_t bytes) {
  bytes_ += bytes;
  if (bytes_ > 2 * largest_input_bytes) refuse("its files hold over 1 GiB in all, unpacked; simplify it");
}

void InputFiles::charge_texels(std::size_t texels) {
  constexpr std::size_t most_texels = 1'000'000'000;
  texels_ += texels;
  if (texels_ > most_texels) refuse("its materials' textures hold over a billion pixels in all; shrink them");
}

void InputFiles::warn(const std::string& message) {
  constexpr std::size_t most_warnings = 100;
  if (warnings_.size() == most_warnings || !warnings_.insert(message).second) return;
  everstreet::warn(fmt::format("{}: {}: {}", entry_.location, entry_.file.string(), message));
}

void InputFiles::refuse(std::string_view message) const {
  throw InputError(fmt::format("{}: {}: {}", entry_.location, entry_.file.string(), message));
}

std::string fold_case(std::string_view text) {
  std::string folded(text);
  for (char& letter : folded) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return folded;
}

std::string hash_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("xxh128:{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace everstreet
