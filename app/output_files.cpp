#include "app/output_files.hpp"

#include <fmt/core.h>

#include "capture/files/whole_file.hpp"
#include "core/error.hpp"
#include "scene/art/import/input_files.hpp"

namespace everstreet {
namespace {

/// Where a write would land. Writing makes the folders and the links' targets that are not there yet, so these count.
std::filesystem::path landing_place(const std::filesystem::path& file, int links_left = 40) {
  std::filesystem::path place;
  for (const std::filesystem::path& part : std::filesystem::absolute(file)) {
    if (part.empty() || part == ".") continue;
    place = part == ".." ? place.parent_path() : place / part;
    std::error_code no_link;
    const std::filesystem::path target = std::filesystem::read_symlink(place, no_link);
    if (no_link) continue;
    if (links_left == 0) throw InputError(fmt::format("{} is a loop of links; choose another file", place.string()));
    place = landing_place(place.parent_path() / target, links_left - 1);
  }
  return place;
}

bool is_one_stored_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code absent;
  return std::filesystem::equivalent(one, other, absent);
}

/// Two names of a terminal or a pipe lose nothing.
bool is_one_output(const std::string& one, const std::string& other) {
  std::error_code absent;
  if (std::filesystem::is_other(one, absent)) return one == other;
  return landing_place(one) == landing_place(other) || is_one_stored_file(landing_place(one), landing_place(other));
}

/// A model's files are found in any letter case, so their recorded paths may lead nowhere. Their names and bytes tell.
bool is_recorded_input(const std::filesystem::path& place, const std::filesystem::path& recorded,
                       const std::string& hash) {
  std::error_code absent;
  if (std::filesystem::exists(recorded, absent)) return is_one_stored_file(place, recorded);
  return place.filename() == recorded.filename() && std::filesystem::is_regular_file(place, absent) &&
         hash_of(read_file(place)) == hash;
}

}  // namespace

void check_output_files(const std::vector<OutputFile>& outputs, const std::string& file_or_name,
                        const Scenario& scenario, const ImportedModels& imported) {
  std::map<std::string, std::string> inputs = scenario.input_hashes();
  inputs.insert(imported.input_hashes.begin(), imported.input_hashes.end());
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    if (output->path.empty()) continue;
    const std::filesystem::path place = landing_place(output->path);
    const auto overwriting = [&](const std::string& input) {
      return InputError(
          fmt::format("{} {} would write over {}; choose another file", output->option, output->path, input));
    };
    if (is_one_stored_file(place, file_or_name)) throw overwriting("the scenario");
    for (const auto& [name, hash] : inputs) {
      if (is_recorded_input(place, std::filesystem::path(file_or_name).parent_path() / name, hash)) {
        throw overwriting(name + ", which the scenario reads");
      }
    }
    for (auto other = outputs.begin(); other != output; ++other) {
      if (other->path.empty() || !is_one_output(other->path, output->path)) continue;
      throw InputError(fmt::format("{} and {} name the same file; give each its own", other->option, output->option));
    }
  }
}

}  // namespace everstreet
