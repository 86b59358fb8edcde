// Makes a catalogue of the built-in models and the user's own.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/art/import/user_model.hpp"

namespace everstreet {

struct ImportedModels {
  std::vector<Model> models;  ///< With their class and style.
  /// A hash of every file that was read, by its path from the scenario's folder.
  std::map<std::string, std::string> input_hashes;
};

/// Loads the entries of `models:`. Throws InputError for one that cannot be used.
ImportedModels import_models(const std::vector<UserModel>& entries);

/// Models of one class and style become that style's variants. It weighs 1.
void add_imported(Catalogue& catalogue, ImportedModels imported);

/// The built-in styles and the imported models.
Catalogue make_catalogue(ImportedModels imported);

}  // namespace everstreet
