// Lets instructions name motions that are not built in.
#pragma once

#include <memory>
#include <span>

#include "scene/scenario/document/node.hpp"
#include "scene/scenario/script/cast.hpp"

namespace everstreet {

/// In an unchecked tree, packs the keys of every instruction for one of these motions under motion::own_keys.
void pack_own_instructions(YamlNode& node, std::span<const std::string> motions);

/// A cast whose actors can perform the motions. Either may be null.
std::shared_ptr<const Cast> with_own_motions(const std::shared_ptr<const Cast>& cast,
                                             const std::shared_ptr<const motion::OwnMotions>& motions);

}  // namespace everstreet
