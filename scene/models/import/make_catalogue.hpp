// The catalogue of a scenario: the built-in models and the user's own.
#pragma once

#include "scene/models/catalogue.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

/// Throws InputError for a user's model that cannot be used, before any built-in one is built.
Catalogue make_catalogue(const Scenario& scenario);

}  // namespace everstreet
