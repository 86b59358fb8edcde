// The names by which `labelled` and exports tell the styles of a class apart.
#pragma once

#include <string>
#include <vector>

#include "scene/art/import/user_model.hpp"
#include "scene/types/classes.hpp"

namespace everstreet {

/// As class/style, in the order of the classes and then of the names. Only objects record their style, so classes
/// without instances have none.
std::vector<std::string> style_labels(const ClassTable& classes, const std::vector<UserModel>& models);

}  // namespace everstreet
