// What a user says of a model of their own.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "core/vectors.hpp"
#include "scene/types/classes.hpp"

namespace everstreet {

enum class UpAxis : std::uint8_t { y, z };

/// An entry of `models:`.
struct UserModel {
  std::filesystem::path file;  ///< Usable from the working directory.
  std::string written_file;    ///< As the scenario spells it.
  ClassId class_id = ClassId::unlabelled;
  std::string style;
  std::optional<double> length_m;
  std::optional<double> height_m;
  std::optional<UpAxis> up;
  std::optional<vec3> forward;  ///< The axis of the file along which it faces.
  std::string location;         ///< "file:line", for errors.
};

}  // namespace everstreet
