#include "scene/scenario/script/cast.hpp"

#include "core/text.hpp"

namespace everstreet {
namespace {

void list_instructions(const std::vector<motion::Instruction>& from, std::vector<const motion::Instruction*>& into) {
  for (const motion::Instruction& instruction : from) {
    into.push_back(&instruction);
    list_instructions(instruction.instructions, into);
  }
}

}  // namespace

std::vector<const motion::Instruction*> ActorScript::all_instructions() const {
  std::vector<const motion::Instruction*> all;
  list_instructions(instructions, all);
  return all;
}

Cue Cue::of(const motion::Condition& term) {
  constexpr std::string_view within = "within(";
  if (term.id == "ego") {
    const std::string_view event = term.event;
    if (!event.starts_with(within)) return {Kind::ego_within};
    const std::optional<double> distance_m =
        parse_number(event.substr(within.size(), event.size() - within.size() - 1));
    return {.kind = Kind::ego_within, .distance_m = distance_m.value_or(0.0)};
  }
  const std::size_t dot = term.id.find('.');
  if (dot == std::string::npos) return {.instruction = term.id};
  if (term.id.starts_with("stage.")) return {Kind::stage, term.id.substr(dot + 1)};
  return {Kind::actor, term.id.substr(0, dot), term.id.substr(dot + 1)};
}

}  // namespace everstreet
