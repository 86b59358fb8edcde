// Who walks with whom and with what: escorts, dogs and parties.
#pragma once

#include <vector>

#include "sim/agents/commands.hpp"
#include "sim/agents/habits.hpp"

namespace everstreet {

/// Someone with the escort that their design needs, and who can pass others on a walkway that is this wide each way.
/// Nothing if people are absent, or if nobody that was drawn suits.
std::optional<Traits> draw_walker(const Picker& picker, float half_width_m, bool with_dog, Random& random);

/// Of the people whom the picker counts, the share that walk a dog.
float dog_share(const Picker& picker);

/// Its leader comes first.
using Party = std::vector<Traits>;

/// Most children join an adult, and some adults join each other. The rest are parties of one.
std::vector<Party> form_parties(const Picker& picker, std::vector<Traits> walkers, Random& random);

/// The length of walkway that a party needs behind and ahead of its leader's centre.
vec2 party_reach_m(const Party& party);

/// Abreast where the walkway is wide enough, and else in file.
std::vector<Spawn> line_up(const Party& party, LaneId lane, float along_m, float half_width_m);

}  // namespace everstreet
