// Whether scripts hang together: every name stands for something, and every instruction can start.
#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "scene/scenario/cast_loader.hpp"
#include "scene/scenario/motions.hpp"

namespace everstreet {
namespace {

using Names = std::vector<std::string>;

/// An instruction, and what has been shown to be possible for it.
struct ScriptLine {
  const ActorScript* actor;
  const motion::Instruction* instruction;
  const YamlNode* node;
  ScriptLine* parent;
  std::vector<ScriptLine*> children;
  std::vector<const ScriptLine*> enders;  ///< Those whose motion ends it.
  bool is_forced_to_start = false;
  bool is_forced_to_end = false;
  bool can_start = false;
  bool can_be_cut = false;  ///< From outside, and so with its children.
  bool can_end = false;
  bool can_abort = false;

  [[nodiscard]] std::string path(std::string_view key) const {
    return fmt::format("actors.{}.{}.{}", actor->name, instruction->id, key);
  }
};

void check_script_name(const YamlNode& node, const Names& taken, const std::string& path) {
  if (!motion::is_condition_word(node.text) || node.text.find('.') != std::string::npos) {
    refuse(node.where, path,
           fmt::format("conditions cannot spell {}; use letters, digits, _ and -", in_quotes(node.text)));
  }
  if (node.text == "ego" || node.text == "stage") {
    refuse(node.where, path, fmt::format("'{}' has its own meaning in conditions; choose another name", node.text));
  }
  if (std::ranges::count(taken, node.text) > 0) {
    refuse(node.where, path, fmt::format("{} is used twice; rename one", in_quotes(node.text)));
  }
}

class ScriptChecker {
 public:
  ScriptChecker(const std::vector<ActorScript>& actors, const YamlNode& nodes, const Names& stages) : stages_(stages) {
    for (std::size_t index = 0; index < actors.size(); ++index) add_actor(actors[index], nodes.items[index]);
    for (ScriptLine* line : order_) check_names(*line);
    while (std::ranges::count_if(order_, [&](ScriptLine* line) { return learn(*line); }) > 0) {
    }
    for (const ScriptLine* line : order_) {
      if (!line->can_start) refuse_start(*line);
    }
  }

 private:
  void add_actor(const ActorScript& actor, const YamlNode& node) {
    const std::string path = "actors." + actor.name;
    const YamlNode& at = node["at"];
    check_script_name(node["name"], actor_names_, "actors.name");
    if (at.find("stage")) check_known(at["stage"], actor.at.stage, stages_, "stage", path + ".at.stage");
    if (at.find("with")) {
      check_known(at["with"], actor.at.with, actor_names_, "earlier actor", path + ".at.with");
      if (at.find("next"))
        refuse(at["next"].where, path + ".at", "it is placed from the other; remove `with` or `next`");
      if (at.find("stage") || at.find("every_m")) {
        refuse(at["with"].where, path + ".at",
               "it appears when the other does; remove `with`, or `stage` and `every_m`");
      }
    }
    actor_names_.push_back(actor.name);
    Names& props = props_[actor.name];
    for (std::size_t index = 0; index < actor.props.size(); ++index) {
      const YamlNode& name = node["props"].items[index]["name"];
      if (!actor.is_person) refuse(name.where, path + ".props", "only built-in people have hands; remove the props");
      check_script_name(name, props, path + ".props.name");
      props.push_back(name.text);
    }
    for (const YamlNode& priority : node["priorities"].items)
      check_performer(actor, priority.key, priority, path + ".priorities");
    add_lines(actor, actor.instructions, node, nullptr);
  }

  static void check_performer(const ActorScript& actor, const std::string& name, const YamlNode& node,
                              const std::string& path) {
    if (motion::motion_info(name).is_for_people == actor.is_person) return;
    refuse(node.where, path,
           actor.is_person ? fmt::format("'{}' is for vehicles; give the actor a `class`, or use `walk`", name)
                           : fmt::format("'{}' is for built-in people; use `drive` or `stop`", name));
  }

  void add_lines(const ActorScript& actor, const std::vector<motion::Instruction>& list, const YamlNode& owner,
                 ScriptLine* parent) {
    constexpr std::size_t most_lines = 1000;
    for (std::size_t index = 0; index < list.size(); ++index) {
      const motion::Instruction& instruction = list[index];
      const YamlNode& node = owner["instructions"].items[index];
      if (order_.size() == most_lines) {
        refuse(node.where, "actors",
               fmt::format("they have more than {} instructions; use fewer, with `every_m`", most_lines));
      }
      check_script_name(node["id"], ids_[actor.name], fmt::format("actors.{}.instructions.id", actor.name));
      ids_[actor.name].push_back(instruction.id);
      ScriptLine& line = lines_[{actor.name, instruction.id}] = {&actor, &instruction, &node, parent};
      order_.push_back(&line);
      if (parent) parent->children.push_back(&line);
      if (instruction.motion.empty() && instruction.instructions.empty()) {
        refuse(node.where, line.path("instructions"), "is empty; give the composite an instruction, or remove it");
      }
      add_lines(actor, instruction.instructions, node, &line);
    }
  }

  void check_names(ScriptLine& line) {
    const motion::Instruction& instruction = *line.instruction;
    const YamlNode& node = *line.node;
    for (const motion::Condition* term : instruction.start.events()) check_term(line, *term, "start");
    for (const motion::Condition* term : instruction.end.events()) check_term(line, *term, "end");
    for (const motion::Action& action : instruction.actions) {
      check_known(node["actions"], action.id, ids_[line.actor->name], "instruction", line.path("actions"));
    }
    if (instruction.motion.empty()) return;
    check_performer(*line.actor, instruction.motion, node["motion"], line.path("motion"));
    if (instruction.motion == "open_door" && line.actor->class_id != ClassId::car)
      refuse(node.where, line.path("motion"), "only a car has a door that opens; give the actor `class: car`");
    Names known = props_[line.actor->name];
    if (node.find("prop")) check_known(node["prop"], node["prop"].text, known, "prop", line.path("prop"));
    if (instruction.motion == "reach" && !node.find("prop") && !node.find("target_m") && !node.find("body_m")) {
      refuse(node.where, line.path("motion"), "it has nothing to reach for; give `prop`, `target_m` or `body_m`");
    }
    if (instruction.motion == "carry" || instruction.motion == "release") check_holds(line);
    std::ranges::remove_copy(actor_names_, std::back_inserter(known), line.actor->name);
    known.emplace_back("ego");
    if (node.find("target"))
      check_known(node["target"], node["target"].text, known, "prop or actor", line.path("target"));
    const std::string& ender = motion::motion_info(instruction.motion).ending.other_motion;
    std::ranges::copy_if(order_, std::back_inserter(line.enders), [&](const ScriptLine* other) {
      return !ender.empty() && other->actor == line.actor && other->instruction->motion == ender;
    });
  }

  static void check_holds(const ScriptLine& line) {
    const std::string wanted = line.instruction->word("prop");
    const auto is_it = [&](const std::string& name) { return wanted.empty() || name == wanted; };
    if (std::ranges::any_of(line.actor->props,
                            [&](const PropScript& prop) { return prop.held != "none" && is_it(prop.name); }) ||
        std::ranges::any_of(line.actor->all_instructions(), [&](const motion::Instruction* other) {
          return other->motion == "grasp" && is_it(other->word("prop"));
        })) {
      return;
    }
    refuse(line.node->where, line.path("motion"),
           "can never start, as the prop is never held; add a `grasp`, or give the prop `held`");
  }

  void check_term(const ScriptLine& line, const motion::Condition& term, std::string_view key) {
    const YamlNode& node = (*line.node)[key];
    const std::string path = line.path(key);
    const Cue cue = Cue::of(term);
    if (term.id == "ego") {
      if (cue.amount <= 0.0) {
        refuse(node.where, path,
               "the ego has two events; write `ego:within(20)` in metres or `ego:arrives(3)` in seconds, above 0");
      }
      return;
    }
    if (cue.kind == Cue::Kind::stage) {
      check_known(node, cue.name, stages_, "stage", path);
      return check_known(node, term.event, {"start"}, "event of a stage", path);
    }
    if (cue.kind == Cue::Kind::actor) check_known(node, cue.name, actor_names_, "actor", path);
    const std::string& actor = cue.kind == Cue::Kind::actor ? cue.name : line.actor->name;
    if (!lines_.contains({actor, cue.instruction})) {
      check_known(node, term.id, all_ids(line.actor->name, term.id), "instruction", path);
    }
    Names events{"start", "end", "abort"};
    const motion::Instruction& named = *lines_.at({actor, cue.instruction}).instruction;
    if (named.parameters.contains(std::string(motion::own_keys))) return;
    if (!named.motion.empty()) std::ranges::copy(motion::motion_info(named.motion).events, std::back_inserter(events));
    check_known(node, term.event, events, fmt::format("event of '{}' called", term.id), path);
  }

  /// As an actor would write them. If some are the mistaken name with a prefix, only those.
  Names all_ids(const std::string& actor, const std::string& mistaken) {
    Names all = ids_[actor];
    for (const auto& [name, line] : lines_) {
      if (name.first != actor) all.push_back(name.first + "." + name.second);
    }
    for (const std::string& stage : stages_) all.push_back("stage." + stage);
    Names prefixed = all;
    std::erase_if(prefixed, [&](const std::string& id) { return !id.ends_with("." + mistaken); });
    return prefixed.empty() ? all : prefixed;
  }

  /// Null for the ego and for a stage.
  [[nodiscard]] const ScriptLine* named_by(const ScriptLine& line, const motion::Condition& term) const {
    const Cue cue = Cue::of(term);
    if (term.id == "ego" || cue.kind == Cue::Kind::stage) return nullptr;
    return &lines_.at({cue.kind == Cue::Kind::actor ? cue.name : line.actor->name, cue.instruction});
  }

  [[nodiscard]] bool can_happen(const ScriptLine& line, const motion::Condition& term) const {
    const ScriptLine* other = named_by(line, term);
    if (!other) return true;
    return term.event == "end" ? other->can_end : term.event == "abort" ? other->can_abort : other->can_start;
  }

  [[nodiscard]] bool ends_alone(const ScriptLine& line) const {
    const motion::Instruction& instruction = *line.instruction;
    if (instruction.motion.empty()) return std::ranges::all_of(line.children, &ScriptLine::can_end);
    const motion::Ending& ending = motion::motion_info(instruction.motion).ending;
    const bool is_turned = std::ranges::any_of(
        ending.keys, [&](const std::string& key) { return line.node->find(key) && (*line.node)[key].text != "false"; });
    // A walk with no goal of its own goes to where the hand that follows it can reach.
    const bool is_led = (instruction.motion == "walk" || instruction.motion == "run") &&
                        std::ranges::any_of(order_, [&](const ScriptLine* next) { return leads(*next, line); });
    return is_turned != ending.by_default || is_led || std::ranges::any_of(line.enders, &ScriptLine::can_start);
  }

  static bool leads(const ScriptLine& next, const ScriptLine& walk) {
    const motion::Instruction& hand = *next.instruction;
    const bool has_point =
        hand.parameters.contains("target_m") || (hand.parameters.contains("prop") && hand.motion != "release");
    return next.actor == walk.actor && (hand.motion == "reach" || hand.motion == "grasp" || hand.motion == "release") &&
           has_point && hand.start.exists() && hand.start.holds([&](const motion::Condition& term) {
             return term.id == walk.instruction->id && term.event == "end" && term.delay_s == 0.0;
           });
  }

  /// Whether anything new has become possible.
  bool learn(ScriptLine& line) {
    const motion::Instruction& instruction = *line.instruction;
    const auto can_hold = [&](const motion::Condition& condition) {
      return condition.holds([&](const motion::Condition& term) { return can_happen(line, term); });
    };
    bool has_learnt = false;
    const auto settle = [&](bool& fact, const auto& is_true) {
      if (!fact && is_true()) has_learnt = fact = true;
    };
    settle(line.can_start, [&] {
      return (!line.parent || line.parent->can_start) && (line.is_forced_to_start || can_hold(instruction.start));
    });
    settle(line.can_abort, [&] { return line.is_forced_to_end || (line.parent && line.parent->can_be_cut); });
    settle(line.can_be_cut, [&] {
      return line.can_abort || (line.can_start && (instruction.parameters.contains("duration_s") ||
                                                   (instruction.end.exists() && can_hold(instruction.end))));
    });
    settle(line.can_end, [&] { return line.can_be_cut || (line.can_start && ends_alone(line)); });
    for (const motion::Action& action : instruction.actions) {
      ScriptLine& other = lines_.at({line.actor->name, action.id});
      settle(action.starts ? other.is_forced_to_start : other.is_forced_to_end,
             [&] { return line.can_start && (action.on_start || line.can_end); });
    }
    return has_learnt;
  }

  /// Parents come first, so this one has a condition that cannot hold.
  [[noreturn]] void refuse_start(const ScriptLine& line) const {
    const std::vector<const motion::Condition*> terms = line.instruction->start.events();
    const motion::Condition& term =
        **std::ranges::find_if(terms, [&](const motion::Condition* one) { return !can_happen(line, *one); });
    const char* why = !named_by(line, term)->can_start ? "never starts; break the circle of conditions"
                      : term.event == "end"            ? "never ends; give it `duration_s`, `end` or a goal"
                                                       : "is never aborted; wait for its `end`";
    refuse((*line.node)["start"].where, line.path("start"), fmt::format("can never happen, as '{}' {}", term.id, why));
  }

  const Names& stages_;
  Names actor_names_;
  std::map<std::string, Names> props_;
  std::map<std::string, Names> ids_;
  std::map<std::pair<std::string, std::string>, ScriptLine> lines_;  ///< By actor and id.
  std::vector<ScriptLine*> order_;
};

}  // namespace

void check_scripts(const std::vector<ActorScript>& actors, const YamlNode& nodes,
                   const std::vector<std::string>& stages) {
  const ScriptChecker checked(actors, nodes, stages);
}

}  // namespace everstreet
