#include "scene/scenario/own_instructions.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "scene/scenario/motions.hpp"

namespace everstreet {
namespace {

/// No table says what these keys hold, so a word is whatever it looks like.
void settle_words(YamlNode& node) {
  for (YamlNode& item : node.items) settle_words(item);
  if (node.kind != YamlNode::Kind::word || node.text == "true" || node.text == "false") return;
  if (const std::optional<double> number = parse_number(node.text)) {
    node.text = YamlNode::of_number(*number).text;
  } else {
    node.kind = YamlNode::Kind::string;
  }
}

}  // namespace

void pack_own_instructions(YamlNode& node, std::span<const std::string> motions) {
  const YamlNode* name = node.find("motion");
  if (name == nullptr || std::ranges::count(motions, name->text) == 0) {
    for (YamlNode& item : node.items) pack_own_instructions(item, motions);
    return;
  }
  const Key shared = motion::instruction_keys();
  YamlNode all = node;
  settle_words(all);
  std::erase_if(node.items, [&](const YamlNode& item) { return shared.find(item.key) == nullptr; });
  node.set(motion::own_keys, located(YamlNode::of_string(to_json(all)), node.where));
}

std::shared_ptr<const Cast> with_own_motions(const std::shared_ptr<const Cast>& cast,
                                             const std::shared_ptr<const motion::OwnMotions>& motions) {
  if (!cast || !motions) return cast;
  auto own = std::make_shared<Cast>(*cast);
  own->draw = [cast, motions](std::size_t index, std::uint64_t seed) {
    ActorScript script = cast->draw(index, seed);
    script.own_motions = motions;
    return script;
  };
  return own;
}

}  // namespace everstreet
