// One appearance of a scripted actor: its models, its co-simulator, and how it is placed and drawn.
#pragma once

#include "scene/dressing/picker.hpp"
#include "scene/scenario/script/cast.hpp"
#include "scene/types/frame_scene.hpp"
#include "sim/actors/clearing.hpp"
#include "sim/actors/outlook.hpp"
#include "sim/agents/commands.hpp"
#include "sim/motion/co_simulator.hpp"

namespace everstreet::acting {

class Actor {
 public:
  /// The id of the instruction that keeps a person alive beneath their script. No script can spell it.
  static constexpr std::string_view idle_id = "(idle)";

  /// At the place of its outlook. `key` decides its looks, and `cruising_mps` is the ego's speed when nothing holds it
  /// up.
  Actor(ActorScript script, const Picker& picker, Outlook start, float cruising_mps, std::uint64_t key,
        motion::HistoryLimits history);

  [[nodiscard]] const ActorScript& script() const { return script_; }
  [[nodiscard]] const motion::Stance& stance() const { return performer.state().stance; }
  /// The ground that it would cover if all its cues came at once.
  [[nodiscard]] const std::vector<Footprint>& way() const { return way_; }
  /// Whether it will never move, and so needs no steps.
  [[nodiscard]] bool is_still() const {
    return !script_.is_person && script_.instructions.empty() && script_.speed_mps == 0.0;
  }
  /// Itself, then its rider or its props.
  [[nodiscard]] std::size_t object_count() const { return models_.size(); }

  /// Returns the events of its script.
  std::vector<motion::MotionEvent> advance(double step_s);

  [[nodiscard]] Placement placement(int index) const;
  /// One record for each object, with no id and no `next`.
  [[nodiscard]] std::vector<PoseRecord> poses(FrameScene& scene) const;

  Outlook outlook;
  motion::CoSimulator performer;

 private:
  motion::Avatar make_avatar(const Picker& picker, Random& random);
  void add_props(motion::Avatar& avatar, const Picker& picker, Random& random);
  [[nodiscard]] motion::CoSimulator make_performer(const motion::Avatar& avatar,
                                                   motion::HistoryLimits history = {}) const;
  void rehearse();
  [[nodiscard]] std::uint32_t enlisted(std::size_t object) const;
  [[nodiscard]] std::uint32_t lamps() const;

  ActorScript script_;
  Stock stock_;
  std::vector<std::uint32_t> models_;
  std::shared_ptr<const Model> with_door_;  ///< Drawn in place of the first, if a door of it opens.
  ClipId gait_ = ClipId::move;
  std::uint32_t appearance_ = 0;
  std::vector<Footprint> way_;
  float rolled_m_ = 0.0f;
  bool has_driver_ = false;
  float stepped_m_ = 0.0f;  ///< More than that, where steps are shortened.
  bool is_braking_ = false;
};

}  // namespace everstreet::acting
