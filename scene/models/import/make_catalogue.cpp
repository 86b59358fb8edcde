#include "scene/models/import/make_catalogue.hpp"

#include "core/error.hpp"

namespace everstreet {

Catalogue make_catalogue(const Scenario& scenario) {
  if (!scenario.models().empty()) {
    throw InputError(scenario.models().front().location + ": this version cannot load models; remove `models`");
  }
  return Catalogue(builtin_styles());
}

}  // namespace everstreet
