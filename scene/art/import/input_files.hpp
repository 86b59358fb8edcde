// The files behind one user's model: found however they are spelt, read, and recorded.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "scene/art/import/user_model.hpp"

namespace everstreet {

class InputFiles {
 public:
  /// Every file that is read leaves its hash in `hashes`. Throws InputError if the model's own file is missing.
  InputFiles(const UserModel& entry, std::map<std::string, std::string>& hashes);

  [[nodiscard]] const std::filesystem::path& model_file() const { return model_file_; }
  [[nodiscard]] ClassId class_id() const { return entry_.class_id; }

  /// Finds a file that another in `folder` names, forgiving backslashes and letter case. A path that leads nowhere,
  /// such as one on its author's machine, is tried again without its leading folders, there and in `textures`.
  [[nodiscard]] static std::optional<std::filesystem::path> find(const std::filesystem::path& folder,
                                                                 std::string_view reference);

  std::string read(const std::filesystem::path& file);

  /// These count what is about to be read, unpacked or decoded, and refuse a model that takes too much in all. A small
  /// file can name a large one many times.
  void charge_bytes(std::size_t bytes);
  void charge_texels(std::size_t texels);

  /// Both name the scenario's line and the model's file. A warning is given once.
  void warn(const std::string& message);
  [[noreturn]] void refuse(std::string_view message) const;

 private:
  const UserModel& entry_;
  std::map<std::string, std::string>& hashes_;
  std::filesystem::path model_file_;
  std::set<std::string> warnings_;
  std::size_t bytes_ = 0;
  std::size_t texels_ = 0;
};

/// Of ASCII letters, whatever the locale.
std::string fold_case(std::string_view text);

std::string hash_of(std::string_view bytes);

}  // namespace everstreet
