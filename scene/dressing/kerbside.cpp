// What stands along the kerb: on the sidewalk's outer strip, which walkers keep off, and in the parking bays.

#include <algorithm>

#include "scene/dressing/ribbon.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/strip.hpp"

namespace everstreet {
namespace {

using cross_section::kerb_height_m;

/// From the kerb.
constexpr float post_m = 0.5f;
constexpr float trunk_m = 0.8f;
constexpr float strip_from_m = 0.25f;
constexpr float strip_depth_m = 1.05f;

constexpr float bay_width_m = 2.4f;
constexpr float elbow_room_m = 0.25f;
/// From the building line, for balconies.
constexpr float crown_gap_m = 0.9f;

class Kerbside {
 public:
  Kerbside(Site& site, std::vector<Kerb> kerbs) : site_(site), picker_(site.picker), kerbs_(std::move(kerbs)) {
    for (const Kerb& kerb : kerbs_) {
      strips_.emplace_back(kerb.line.length_m());
      bays_.emplace_back(kerb.bay_m.y - kerb.bay_m.x);
    }
  }

  /// Those that need most room go first.
  void furnish() {
    add_streetlamps();
    add_trees();
    add_signs();
    for (const auto& [class_id, settings] : picker_.population()) {
      if (class_id >= ClassId::first_user) add_props(class_id);
    }
    add_props(ClassId::clutter);
    add_parked_cars();
  }

  /// For a crossing tile, which has a kerb for each arm.
  void add_signals() {
    constexpr float pole_m = cross_section::tile_edge_m - crossing::mouth_m - 0.3f;
    constexpr float zebra_m = cross_section::tile_edge_m - 0.5f * (crossing::zebra_from_m + crossing::zebra_to_m);
    Random random = site_.random("signals");
    const std::optional<std::uint32_t> head = picker_.model(ClassId::traffic_light, random);
    for (int arm = 0; arm < std::ssize(kerbs_); ++arm) {
      // Nothing may block the zebra, or stand tall in front of the signal.
      strips_[arm].reserve(zebra_m, {3.0f, zebra_m});
      strips_[arm].reserve(kerbs_[arm].line.length_m() - zebra_m, {2.0f});
      const auto pole = picker_.model(ClassId::pole, random.chance(0.7f) ? "signal_mast" : "signal_post", random);
      if (!head || !pole) continue;
      for (const std::size_t record : mount(*pole, *head, kerbs_[arm], pole_m, random)) {
        site_.objects[record].signal = site_.order.first_signal + arm + 1;
      }
    }
  }

 private:
  /// Evenly spaced, on alternate sides.
  void add_streetlamps() {
    Random random = site_.random("streetlamps");
    Random stretch(site_.order.seed, "streetlamp style", site_.part.stretch);
    const int count = site_.count(ClassId::streetlamp, random);
    const std::optional<std::uint32_t> model = picker_.model(ClassId::streetlamp, stretch);
    if (!model) return;
    const float half_m = half_length_m(*model);
    for (int lamp = 0; lamp < count; ++lamp) {
      const auto arm = static_cast<std::size_t>(site_.part.serial + lamp) % kerbs_.size();
      const float wanted_m = kerbs_[arm].line.length_m() * (lamp + 0.5f) / count;
      if (const std::optional<float> middle_m = strips_[arm].take_near(wanted_m, {half_m + elbow_room_m, half_m})) {
        const Station station = kerbs_[arm].line.at(*middle_m);
        site_.put(*model, station.beside(post_m), kerb_height_m, left_of(station.direction), random);
      }
    }
  }

  void add_trees() {
    constexpr float pit_m = 0.55f;
    for_each_drawn(ClassId::tree, site_.random("trees"), [&](std::uint32_t model, Random& random) {
      const float crown_m = std::min(kerbs_[0].sidewalk_m - trunk_m - crown_gap_m, radius_of(picker_[model]));
      const std::optional<Spot> spot = take_any(strips_, {pit_m + elbow_room_m, crown_m}, random);
      if (!spot) return;
      const Course& kerb = kerbs_[spot->strip].line;
      site_.plant(model, kerb.at(spot->middle_m).beside(trunk_m), crown_m, random);
      site_.ground.paint(
          {.albedo = srgb(0x4a3d30), .roughness = 1.0f, .surface = Surface::soil, .label = ClassId::terrain});
      const float soil_m = kerb_height_m + 0.004f;
      add_ribbon(site_.ground, kerb, std::array{spot->middle_m - pit_m, spot->middle_m + pit_m},
                 level({trunk_m - pit_m, soil_m}), level({trunk_m + pit_m, soil_m}), 0.0f);
    });
  }

  void add_signs() {
    for_each_drawn(ClassId::traffic_sign, site_.random("signs"), [&](std::uint32_t model, Random& random) {
      const std::optional<std::uint32_t> post = picker_.model(ClassId::pole, "sign_post", random);
      const std::optional<Spot> spot = take_any(strips_, {0.4f, 0.4f}, random);
      if (post && spot) mount(*post, model, kerbs_[spot->strip], spot->middle_m, random);
    });
  }

  /// Each goes where it fits: on the strip, in a parking bay, or on a lot of its own.
  void add_props(ClassId class_id) {
    constexpr float low_m = 2.8f;
    for_each_drawn(
        class_id, site_.random("props", static_cast<int>(class_id)), [&](std::uint32_t model, Random& random) {
          const vec3 size_m = picker_[model].bounds.size();
          const bool faces_road = size_m.x <= strip_depth_m;
          if (!faces_road && size_m.y > strip_depth_m) {
            if (size_m.y <= bay_width_m) return park(model, random);
            return site_.lodgers.push_back(model);
          }
          const float half_m = 0.5f * (faces_road ? size_m.y : size_m.x);
          if (const auto spot = take_any(strips_, {half_m + elbow_room_m, size_m.z > low_m ? half_m : 0.0f}, random)) {
            const Station station = kerbs_[spot->strip].line.at(spot->middle_m);
            const vec2 facing = faces_road ? left_of(station.direction) : station.direction;
            put_centred(model, station.beside(strip_from_m + 0.5f * strip_depth_m), kerb_height_m, facing, random);
          }
        });
  }

  void add_parked_cars() {
    Random random = site_.random("parked cars");
    for (int car = site_.part.share_of(picker_.parked_count(random)); car > 0; --car) {
      const std::optional<std::uint32_t> model = picker_.model(ClassId::car, random);
      if (model && picker_[*model].bounds.size().y <= bay_width_m) park(*model, random);
    }
  }

  template <class Place>
  void for_each_drawn(ClassId class_id, Random random, Place place) {
    for (int left = site_.count(class_id, random); left > 0; --left) {
      if (const std::optional<std::uint32_t> model = picker_.model(class_id, random)) place(*model, random);
    }
  }

  [[nodiscard]] float half_length_m(std::uint32_t model) const {
    return std::max(-picker_[model].bounds.low.y, picker_[model].bounds.high.y);
  }

  void put_centred(std::uint32_t model, vec2 center_m, float height_m, vec2 facing, Random& random) {
    const vec3 off_center_m = picker_[model].bounds.center();
    site_.put(model, center_m - off_center_m.x * facing - off_center_m.y * left_of(facing), height_m, facing, random);
  }

  /// Facing the traffic.
  std::vector<std::size_t> mount(std::uint32_t pole, std::uint32_t model, const Kerb& kerb, float along_m,
                                 Random& random) {
    const Station station = kerb.line.at(along_m);
    return site_.mount(pole, model, station.beside(post_m), -kerb.traffic_way * station.direction, random);
  }

  void park(std::uint32_t model, Random& random) {
    constexpr float bumper_room_m = 0.4f;
    constexpr float farthest_out_m = 2.25f;
    const vec3 size_m = picker_[model].bounds.size();
    const std::optional<Spot> spot = take_any(bays_, {0.5f * size_m.x + bumper_room_m}, random);
    if (!spot) return;
    const Kerb& kerb = kerbs_[spot->strip];
    const Station station = kerb.line.at(kerb.bay_m.x + spot->middle_m);
    // The widest hang their mirrors over the kerb, to stay out of the cyclists' way.
    const float out_m = std::min(size_m.y + random.uniform(0.0f, 0.25f), farthest_out_m);
    const vec2 facing = glm::normalize(kerb.traffic_way * station.direction +
                                       random.uniform(-0.012f, 0.012f) * left_of(station.direction));
    put_centred(model, station.beside(0.5f * size_m.y - out_m), 0.0f, facing, random);
  }

  Site& site_;
  const Picker& picker_;
  std::vector<Kerb> kerbs_;
  std::vector<Strip> strips_;
  std::vector<Strip> bays_;
};

}  // namespace

void furnish_kerbs(TileSite& site) {
  std::vector<Kerb> kerbs;
  kerbs.reserve(site.tile.arm_count());
  for (int arm = 0; arm < site.tile.arm_count(); ++arm) {
    kerbs.push_back({site.tile.kerb(arm), {0.0f, site.tile.kind == TileKind::straight ? straight_tile_m : 0.0f}});
  }
  Kerbside kerbside(site, std::move(kerbs));
  if (site.tile.kind == TileKind::crossing) kerbside.add_signals();
  kerbside.furnish();
}

void furnish_kerb(Site& site, const Kerb& kerb) { Kerbside(site, {kerb}).furnish(); }

}  // namespace everstreet
