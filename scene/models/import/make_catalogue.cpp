#include "scene/models/import/make_catalogue.hpp"

#include "core/error.hpp"

namespace everstreet {

ImportedModels import_models(const std::vector<UserModel>& entries) {
  if (!entries.empty()) throw InputError(entries.front().location + ": this version cannot load models");
  return {};
}

Catalogue make_catalogue(ImportedModels /*imported*/) { return Catalogue(builtin_styles()); }

}  // namespace everstreet
