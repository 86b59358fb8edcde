// The keys of hazards, and their scripts: the built-in ones in assets/hazards/, and a scenario's own.
#pragma once

#include "scene/scenario/builtin.hpp"
#include "scene/scenario/cast_loader.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet {

/// The stage key `hazards`, and the top-level key `hazard_scripts`.
Key hazard_keys();
Key hazard_script_keys();

/// Lets every stage in a table of keys name the kinds of a checked `hazard_scripts`.
void add_hazard_kinds(Key& keys, const YamlNode& scripts);

Hazards draw_hazards(const YamlNode& node, const Key& keys, Dice dice);
/// As a stage would write them.
YamlNode hazards_node(const Hazards& hazards);

/// From a checked `hazard_scripts`. Throws InputError for one that cannot run.
std::vector<HazardScript> load_hazard_scripts(const YamlNode& scripts, const Key& key, CastLoader& casts);

/// A scenario's own, and the built-in ones of every kind for which it has none.
std::vector<HazardScript> all_hazard_scripts(const Cast& cast);

}  // namespace everstreet
