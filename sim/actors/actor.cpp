#include "sim/actors/actor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "scene/art/vehicles/opening_door.hpp"
#include "scene/types/cabin.hpp"
#include "sim/actors/placing.hpp"
#include "sim/agents/habits.hpp"
#include "sim/motion/crowd_play.hpp"
#include "sim/motion/hands.hpp"
#include "sim/performers/performer.hpp"

namespace everstreet::acting {
namespace {

/// A phone or a bag that is part of the mesh would be in the script's way.
bool has_free_hands(const Model& model) {
  return model.gait && std::ranges::none_of(model.gait->arms, [](ArmUse use) {
           return use == ArmUse::carry || use == ArmUse::call || use == ArmUse::read_phone;
         });
}

/// Of the style named, or else as the stage's weights say, or else of the class's first style that will do.
std::uint32_t cast_model(const Picker& picker, ClassId class_id, const std::string& style, bool is_person,
                         Random& random) {
  const CatalogueStyle* drawn = picker.style(class_id, random);
  std::vector<const CatalogueStyle*> styles;
  if (style.empty() && drawn) styles.push_back(drawn);
  for (const CatalogueStyle& other : picker.stock().catalogue().styles()) {
    if (picker.is_replaced(other)) continue;
    if (other.class_id == class_id && (style.empty() || other.name == style)) styles.push_back(&other);
  }
  for (const CatalogueStyle* candidate : styles) {
    std::vector<std::uint32_t> models;
    for (int variant = 0; variant < candidate->model_count; ++variant) {
      const std::uint32_t model = picker.variant(*candidate, variant);
      if (!is_person || has_free_hands(picker[model])) models.push_back(model);
    }
    if (!models.empty()) return random.pick(models);
    // All of the style that was asked for have their hands full just now.
    if (!style.empty() && candidate->model_count > 0) return picker.variant(*candidate, random);
  }
  throw RunError(fmt::format("the catalogue has no model for an actor or a prop of the style '{}'", style));
}

/// Of an animal's walk, trot and gallop, the one whose natural pace is nearest to the fastest that its script asks for.
ClipId gait_for(const ActorScript& script, const Model& model) {
  float top_mps = script.speed_mps;
  for (const motion::Instruction* instruction : script.all_instructions())
    top_mps = math::max(top_mps, instruction->number("speed_mps"));
  const auto strain = [&](ClipId gait) {
    const Clip& clip = model.clips[static_cast<std::size_t>(gait)];
    const float share = top_mps * clip.cycle_s / clip.cycle_m;
    return math::max(share, 1.0f / math::max(share, 1e-3f));
  };
  if (model.class_id != ClassId::animal || model.clips.size() <= static_cast<std::size_t>(ClipId::hurry))
    return ClipId::move;
  return std::ranges::min({ClipId::stroll, ClipId::move, ClipId::hurry}, {}, strain);
}

/// Null unless its script opens a door.
std::shared_ptr<const Model> model_with_door(const ActorScript& script, const Model& car) {
  float widest_deg = 0.0f;
  bool on_left = true;
  for (const motion::Instruction* instruction : script.all_instructions()) {
    if (instruction->motion != "open_door") continue;
    widest_deg = math::max(widest_deg, instruction->number("angle_deg"));
    on_left = instruction->word("side") == "left";
  }
  if (widest_deg == 0.0f) return nullptr;
  return std::make_shared<const Model>(with_opening_door(car, on_left, math::radians(widest_deg)));
}

/// The street with no traffic, in which every prerequisite holds.
class Rehearsing : public Outlook {
 public:
  explicit Rehearsing(const Outlook& outlook) : Outlook(outlook) {}
  [[nodiscard]] bool faces_red() const override { return true; }
};

PoseInstant prop_instant(const motion::Prop& prop, const Model& model, dvec3 origin_m) {
  const mat3 axes = glm::mat3_cast(prop.turn);
  return {.position_m = vec3(prop.position_m - origin_m) - axes * vec3(vec2(model.bounds.center()), model.bounds.low.z),
          .yaw_rad = yaw_of(vec2(axes[0])),
          .pitch_rad = math::asin(axes[0].z),
          .roll_rad = math::atan2(axes[1].z, axes[2].z)};
}

}  // namespace

Actor::Actor(ActorScript script, const Picker& picker, Outlook start, float cruising_mps, std::uint64_t key,
             motion::HistoryLimits history)
    : outlook(std::move(start)), script_(std::move(script)), stock_(picker.stock()) {
  Random random(key, "actor's looks");
  const motion::Avatar avatar = make_avatar(picker, random);
  settle_instructions(script_.instructions, avatar, outlook.here(), cruising_mps);
  performer = make_performer(avatar, history);
  gait_ = gait_for(script_, picker[models_[0]]);
  with_door_ = model_with_door(script_, picker[models_[0]]);
  appearance_ = random.bits();
  rehearse();
}

motion::Avatar Actor::make_avatar(const Picker& picker, Random& random) {
  models_.push_back(cast_model(picker, script_.class_id, script_.style, script_.is_person, random));
  const Model& model = picker[models_[0]];
  motion::Avatar avatar;
  if (script_.is_person) {
    avatar.skeleton = *model.skeleton;
    avatar.gait = *model.gait;
    avatar.gait.arms.fill(ArmUse::swing);
    avatar.gait.gaze_deg = 0.0f;
  } else {
    avatar.size_m = 2.0f * vec2(glm::max(-model.bounds.low, model.bounds.high));
  }
  avatar.start = starting_stance(script_, outlook, avatar.size_m);
  if (const std::optional<std::uint32_t> rider = draw_rider(picker, model, random)) models_.push_back(*rider);
  has_driver_ = picker.is_present(ClassId::person) && (script_.speed_mps > 0.0 || !script_.instructions.empty());
  add_props(avatar, picker, random);
  return avatar;
}

void Actor::add_props(motion::Avatar& avatar, const Picker& picker, Random& random) {
  std::vector<PropScript> props = script_.props;
  const std::size_t written = props.size();
  for (const motion::Instruction* instruction : script_.all_instructions()) {
    const std::string hand = instruction->word("hand");
    const std::string name = fmt::format("({} phone)", hand);
    if (instruction->motion == "phone" && std::ranges::count(props, name, &PropScript::name) == 0) {
      props.push_back({.name = name, .style = "phone", .held = hand});
    }
  }
  for (const PropScript& prop : props) {
    models_.push_back(cast_model(picker, prop.class_id, prop.style, false, random));
    const dvec2 place_m = avatar.start.to_world(prop.position_m);
    avatar.props.push_back({prop.name,
                            picker[models_.back()].bounds.size(),
                            {place_m, outlook.ground_height_m(place_m) + prop.position_m.z},
                            turn_about_up(avatar.start.yaw_rad),
                            motion::hands_named(prop.held),
                            avatar.props.size() >= written});
  }
}

motion::CoSimulator Actor::make_performer(const motion::Avatar& avatar, motion::HistoryLimits history) const {
  motion::CoSimulator made =
      script_.is_person ? motion::make_person(avatar, history) : motion::make_vehicle(avatar, history);
  if (script_.own_motions) {
    for (const std::string& name : script_.own_motions->names) {
      if (std::ranges::count(script_.all_instructions(), name, &motion::Instruction::motion) > 0)
        script_.own_motions->add_unit(made, name);
    }
  }
  for (const auto& [name, priority] : script_.priorities) made.set_priority(name, priority);
  // A moment with no instruction lets the solvers put its feet on the ground and its props in its hands.
  made.advance(1e-7, outlook);
  if (script_.is_person) made.assign({std::string(idle_id), "idle"});
  for (const motion::Instruction& instruction : script_.instructions) made.assign(instruction);
  return made;
}

void Actor::rehearse() {
  constexpr double step_s = 0.2;
  constexpr double longest_s = 45.0;
  constexpr float margin_m = 0.3f;
  motion::CoSimulator rehearsal = make_performer(performer.avatar());
  Rehearsing view(outlook);
  bool parks = false;
  for (const motion::Instruction* instruction : script_.all_instructions()) {
    parks = parks || instruction->word("to") == "roadside";
    for (const motion::Condition* term : instruction->start.events()) {
      if (Cue::of(*term).kind != Cue::Kind::own) rehearsal.notify(term->id, term->event, term->delay_s);
    }
  }
  for (const motion::Prop& prop : rehearsal.props()) {
    way_.push_back({prop.position_m, direction_of(stance().yaw_rad), 0.5f * vec2(prop.size_m) + margin_m});
  }
  const vec2 half_size_m = 0.5f * rehearsal.avatar().size_m + margin_m;
  const auto has_work = [&] {
    return std::ranges::any_of(script_.instructions,
                               [&](const motion::Instruction& one) { return !rehearsal.time_of(one.id, "end"); });
  };
  for (std::optional<dvec2> marked_m; view.follow(rehearsal.state().stance.position_m);
       rehearsal.advance(step_s, view)) {
    const motion::Stance& now = rehearsal.state().stance;
    const bool is_last = rehearsal.time_s() > longest_s || !has_work();
    if (!marked_m || is_last || glm::distance(*marked_m, dvec2(now.position_m)) > half_size_m.x) {
      way_.push_back({*(marked_m = now.position_m), direction_of(now.yaw_rad), half_size_m});
      // Traffic decides where it will leave the road, so there is room for it all along.
      const motion::StreetPlace& street = view.here();
      const float roadside_m = street.line_left_m(RoadLine::roadside, street.keeps_left, rehearsal.avatar().size_m.y);
      if (parks) way_.push_back({street.beside(roadside_m), street.direction, half_size_m});
    }
    if (is_last) break;
  }
}

std::vector<motion::MotionEvent> Actor::advance(double step_s) {
  const float before_mps = stance().speed_mps;
  std::vector<motion::MotionEvent> events = performer.advance(step_s, outlook).events;
  std::erase_if(events, [](const motion::MotionEvent& event) { return event.instruction == idle_id; });
  const float speed_mps = stance().speed_mps;
  rolled_m_ += speed_mps * static_cast<float>(step_s);
  stepped_m_ += stepped_m(speed_mps * static_cast<float>(step_s), speed_mps);
  // One that has come to a halt keeps its brakes on; one that is parked has never used them.
  if (before_mps > 0.0f || speed_mps > 0.0f) is_braking_ = speed_mps == 0.0f || before_mps - speed_mps > 0.5 * step_s;
  return events;
}

std::uint32_t Actor::enlisted(std::size_t object) const {
  return object == 0 && with_door_ ? stock_.fleet().enlist(with_door_) : stock_.enlist(models_[object]);
}

std::uint32_t Actor::lamps() const {
  const bool blinks = script_.has_hazard_lights || script_.class_id == ClassId::roadworks;
  return (is_braking_ ? lamp_bit(Lamp::brake) : 0) |
         (blinks ? lamp_bit(Lamp::turn_left) | lamp_bit(Lamp::turn_right) : 0);
}

Placement Actor::placement(int index) const {
  const float door_left_m = -door_length_m * math::sin(stance().door_rad);
  const vec2 size_m = performer.avatar().size_m + vec2(0.0f, std::fabs(door_left_m));
  Placement placed{.index = index};
  placed.traits.chassis.length_m = size_m.x;
  placed.traits.chassis.width_m = size_m.y;
  placed.traits.looks.model = enlisted(0);
  placed.drawn = false;                                              // The host poses it.
  placed.may_be_passed = script_.at.next != RouteMark::side_street;  // That one waits at a stop line.
  placed.looks_around = !script_.instructions.empty();
  placed.center_m = stance().to_world({0.0f, 0.5f * door_left_m, 0.0f});
  placed.heading = direction_of(stance().yaw_rad);
  placed.speed_mps = stance().speed_mps;
  placed.ground.height_m = static_cast<float>(stance().position_m.z);
  return placed;
}

std::vector<PoseRecord> Actor::poses(FrameScene& scene) const {
  const motion::Stance& now = stance();
  std::vector<PoseRecord> records;
  for (const std::uint32_t model : models_) {
    const Model& source = stock_[model];
    PoseRecord record{.model = enlisted(records.size()), .appearance = appearance_, .scale = vec3(1.0f)};
    record.now = {.position_m = now.position_m - scene.origin_m, .yaw_rad = now.yaw_rad};
    record.velocity_mps = vec3(now.speed_mps * direction_of(now.yaw_rad), 0.0f);
    const GroundPlane ground{.slope = outlook.ground_slope(now.position_m)};
    record.velocity_mps.z = glm::dot(ground.slope, vec2(record.velocity_mps));
    // A person's own feet find the ground.
    if (!script_.is_person) record.now.slope = ground.slope_facing(direction_of(now.yaw_rad));
    if (script_.is_person && records.empty()) {
      record.now.live = scene.live_joints.size() + 1;
      append_skinning(performer.avatar().skeleton, performer.state().posture, scene.live_joints);
    } else if (script_.is_person) {
      const motion::Prop& prop = performer.props()[records.size() - 1];
      record.now = prop_instant(prop, source, scene.origin_m);
      if (prop.held_by == motion::Hands::none) record.velocity_mps = {};
    } else if (source.clips.empty()) {
      record.materials_off = has_driver_ ? 0 : occupants_off;
      record.lamps = lamps();
      record.now.rolled_m = rolled_m_;
      record.now.steer_rad = with_door_ ? now.door_rad : now.steer_rad;
    } else if (source.class_id == ClassId::animal) {
      record.clip = static_cast<uint>(gait_);
      record.now.rolled_m = stepped_m_;
      play_programme(record.now, source.clips[record.clip].cycle_m, now.speed_mps, performer.time_s(), appearance_);
    } else {
      record.clip = static_cast<uint>(ClipId::move);
      record.now.clip_phase = glm::fract(rolled_m_ / source.clips[record.clip].cycle_m);
      record.now.clip_weight = math::min(1.0f, 2.0f * now.speed_mps);
    }
    records.push_back(record);
  }
  return records;
}

}  // namespace everstreet::acting
