#include "scene/scenario/script/cast.hpp"

#include "core/random.hpp"
#include "core/text.hpp"

namespace everstreet {
namespace {

void list_instructions(const std::vector<motion::Instruction>& from, std::vector<const motion::Instruction*>& into) {
  for (const motion::Instruction& instruction : from) {
    into.push_back(&instruction);
    list_instructions(instruction.instructions, into);
  }
}

/// Of a word that is `left` or `right`, or ends in one.
void exchange_sides(std::string& word) {
  const auto replace_end = [&](std::string_view from, std::string_view to) {
    const bool has_it = word == from || word.ends_with("_" + std::string(from));
    if (has_it) word.replace(word.size() - from.size(), from.size(), to);
    return has_it;
  };
  if (!replace_end("left", "right")) replace_end("right", "left");
}

void mirror_instruction(motion::Instruction& instruction) {
  constexpr double usual_turn_deg = 90.0;
  auto& parameters = instruction.parameters;
  if (instruction.motion == "turn" && !parameters.contains("target")) parameters.emplace("angle_deg", usual_turn_deg);
  for (auto& [name, value] : parameters) {
    if (name == "target_m") std::get<vec3>(value).y *= -1.0f;
    if (name == "shift_left_m" || name == "yaw_deg" || name == "angle_deg") std::get<double>(value) *= -1.0;
    if (name == "side") exchange_sides(std::get<std::string>(value));
  }
  for (motion::Instruction& child : instruction.instructions) mirror_instruction(child);
}

}  // namespace

ActorScript ActorScript::mirrored() const {
  ActorScript other = *this;
  other.at.on_left = !at.on_left;
  other.at.yaw_deg = -at.yaw_deg;
  if (class_id == ClassId::roadworks && style.starts_with("arrow_")) exchange_sides(other.style);
  for (PropScript& prop : other.props) prop.position_m.y *= -1.0f;
  for (motion::Instruction& instruction : other.instructions) mirror_instruction(instruction);
  return other;
}

std::uint64_t Cast::key_of(std::size_t index, std::uint64_t group) const {
  return Random(group, "actor", name_key(actors[index].name)).key();
}

std::vector<const motion::Instruction*> ActorScript::all_instructions() const {
  std::vector<const motion::Instruction*> all;
  list_instructions(instructions, all);
  return all;
}

Cue Cue::of(const motion::Condition& term) {
  if (term.id == "ego") {
    const std::string_view event = term.event;
    const bool arrives = event.starts_with("arrives(");
    if (!arrives && !event.starts_with("within(")) return {Kind::ego_within};
    const std::size_t first = event.find('(') + 1;
    return {.kind = arrives ? Kind::ego_arrives : Kind::ego_within,
            .amount = parse_number(event.substr(first, event.size() - first - 1)).value_or(0.0)};
  }
  const std::size_t dot = term.id.find('.');
  if (dot == std::string::npos) return {.instruction = term.id};
  if (term.id.starts_with("stage.")) return {Kind::stage, term.id.substr(dot + 1)};
  return {Kind::actor, term.id.substr(0, dot), term.id.substr(dot + 1)};
}

}  // namespace everstreet
