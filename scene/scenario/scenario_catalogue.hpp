// The catalogue of a scenario: the built-in models and its own.
#pragma once

#include "scene/art/make_catalogue.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

inline Catalogue make_catalogue(const Scenario& scenario) { return make_catalogue(import_models(scenario.models())); }

}  // namespace everstreet
