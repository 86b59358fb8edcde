// What the window and the player, each on its own thread, tell each other.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "capture/image/rgb_image.hpp"
#include "capture/stream/frame_stream.hpp"
#include "scene/scenario/keys.hpp"

namespace everstreet::viewer {

enum class CameraMode : std::uint8_t { ego, free, follow, above };
inline constexpr std::array camera_mode_names{"ego", "free", "follow", "above"};

enum class Overlay : std::uint8_t { boxes, skeletons, lanes, signals, grid, corridor, lidar };
inline constexpr std::array overlay_names{"boxes", "skeletons", "lanes", "signals", "grid", "corridor", "lidar"};

/// Each from -1 to 1.
struct Pedals {
  float throttle = 0.0f;
  float steer = 0.0f;

  bool operator==(const Pedals&) const = default;
};

struct Eye {
  dvec3 position_m{};
  double yaw_rad = 0.0;
  double pitch_rad = 0.0;

  bool operator==(const Eye&) const = default;
};

/// How things should stand.
struct Controls {
  CameraMode camera = CameraMode::ego;
  int rig_camera = 0;  ///< Which of the scenario's cameras gives the lens, and the ego's view.
  Eye eye;             ///< Of free flight.
  double above_m = 90.0;
  std::array<int, 2> outputs{0, -1};  ///< Left and right, as Output; -1 for no split.
  std::array<bool, overlay_names.size()> overlays{};
  std::uint64_t selected = 0;
  bool drives = false;  ///< The selected car.
  Pedals pedals;
  bool is_paused = false;
  float speed = 1.0f;
  std::int64_t steps_asked = 0;  ///< Counts up.
  int room_px = 960;             ///< The width at which the picture is shown.
  bool scales_down = true;
  bool shows_actors = false;

  bool operator==(const Controls&) const = default;
};

struct Stroke {
  dvec3 from_m;
  dvec3 to_m;
  Rgb color;
};

struct StageSpan {
  std::string name;
  std::int64_t first_frame = 0;
  std::int64_t frames = 0;
};

/// What changes only when the scenario is loaded.
struct ScenarioSummary {
  std::string name;
  Key stage_keys;
  ClassTable classes;
  std::vector<StageSpan> stages;
  bool is_street = true;
  std::string hardware;
  std::vector<Camera> rig;
};

struct ShownActor {
  std::string name;
  motion::Avatar avatar;
  std::vector<motion::TaskRecord> timeline;
  std::vector<motion::FrameRecord> record;
};

/// One picture, and all that the panels say of it.
struct Shown {
  std::shared_ptr<const ScenarioSummary> summary;
  Moment moment;
  ivec2 size{};
  std::vector<SeenObject> objects;
  std::shared_ptr<const unsigned> texture;  ///< One of the window's, or null if the picture had to be read back.
  RgbImage picture{1, 1};
  std::vector<Mark> marks;
  std::vector<Stroke> strokes;
  std::string inspection;
  bool can_drive = false;  ///< The selected object.
  std::vector<ShownActor> actors;
  double frame_ms = 0.0;
  std::vector<PhaseTime> phases;
};

}  // namespace everstreet::viewer
