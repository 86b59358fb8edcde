// What stands along the kerb: on the sidewalk's outer strip, which walkers keep off, and in the parking bays.

#include <algorithm>

#include "scene/dressing/bystanders.hpp"
#include "scene/dressing/line_room.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/signs.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/undergrowth.hpp"

namespace everstreet {
namespace {

/// From the kerb.
float post_of(const KerbRun& run) { return std::min(0.5f, 0.6f * run.depth_m); }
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
      farthest_back_m_ = std::max(farthest_back_m_, kerb.run->behind_kerb_m);
      strips_.emplace_back(kerb.line.length_m());
      for (const float pole_m : string_wires(site, *kerb.run)) strips_.back().reserve(pole_m, {0.5f, 0.5f});
      bays_.emplace_back(kerb.run->bay_m.y - kerb.run->bay_m.x);
    }
  }

  /// Those that need most room go first.
  void furnish() {
    add_streetlamps();
    // In open country they stand on the land.
    const bool is_open = site_.order.land != nullptr && site_.style().roadside.is_open;
    if (!is_open) add_trees();
    add_signs();
    for (const auto& [class_id, settings] : picker_.population()) {
      const bool stays_on_road = class_id == ClassId::train || (class_id == ClassId::motorcycle && is_open);
      if (class_id >= ClassId::wall && !stays_on_road) add_props(class_id);
    }
    if (!is_open) add_props(ClassId::clutter);
    add_parked_cars();
    if (!is_open) add_bystanders(site_, kerbs_, strips_);
    if (!is_open) add_railings();
    site_.style().roadside.is_open ? add_marker_posts() : add_ironwork();
    Random random = site_.random("kerb's weeds");
    for (const auto& [line, run] : kerbs_) {
      if (site_.style().roadside.is_open) {
        roughen_verge(site_, line, random);
      } else if (run->depth_m >= full_run_m) {
        add_weeds(site_, line, {0.0f, line.length_m()}, strip_from_m, random);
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
        const bool is_on_wall = picker_[*model].style == "wall_lantern";
        const float back_m =
            is_on_wall ? site_.survey.setback_m - kerbs_[arm].run->behind_kerb_m : post_of(*kerbs_[arm].run);
        site_.put(*model, station.beside(back_m), kerb_height_m, left_of(station.direction), random);
      }
    }
  }

  void add_trees() {
    constexpr float pit_m = 0.55f;
    constexpr float avenue_share = 0.7f;
    // A built-in crown may grow into its neighbours by the rest of its radius.
    constexpr float own_share = 0.65f;
    for_each_drawn(ClassId::tree, site_.random("trees"), [&](std::uint32_t model, Random& random) {
      Random avenue = site_.street_random("avenue");
      const CatalogueStyle* usual = picker_.style(ClassId::tree, avenue);
      if (is_builtin_tree(picker_[model]) && usual->is_builtin && random.chance(avenue_share))
        model = picker_.variant(*usual, random);
      Random street = site_.street_random("front yards");
      const float depth_m = std::max(site_.survey.setback_m, full_run_m + 1.5f) - farthest_back_m_ +
                            site_.style().roadside.front_yard_m.draw(street);
      const float crown_m = std::min(depth_m - trunk_m - crown_gap_m, radius_of(picker_[model]));
      const float overhead_m = (is_builtin_tree(picker_[model]) ? own_share : 1.0f) * crown_m;
      const std::optional<Spot> spot = take_any(strips_, {pit_m + elbow_room_m, overhead_m}, random);
      if (!spot || kerbs_[spot->room].run->depth_m < full_run_m) return;
      const Station station = kerbs_[spot->room].line.at(spot->middle_m);
      site_.plant(model, station.beside(trunk_m), crown_m, random);
      drop_leaves(site_, model, {station.beside(trunk_m), station.direction},
                  site_.random("litter", site_.objects.size()));
      site_.detail.paint(
          {.albedo = srgb(0x4a3d30), .roughness = 1.0f, .surface = Surface::soil, .label = ClassId::terrain});
      add_plate(site_.detail, station, {-pit_m, pit_m}, {trunk_m - pit_m, trunk_m + pit_m}, kerb_height_m + 0.004f);
    });
  }

  void add_signs() {
    Random random = site_.random("signs");
    for (int left = site_.count(ClassId::traffic_sign, random); left > 0; --left) {
      const std::optional<Spot> spot = take_any(strips_, {0.4f, 0.4f}, random);
      if (!spot) continue;
      const auto& [line, run] = kerbs_[spot->room];
      const Station station = line.at(spot->middle_m);
      raise_roadside_sign(site_, *run, {station.beside(post_of(*run)), station.direction}, random);
    }
  }

  /// Each goes where it fits: on the strip, in a parking bay, or on a lot of its own.
  void add_props(ClassId class_id) {
    constexpr float low_m = 2.8f;
    for_each_drawn(
        class_id, site_.random("props", static_cast<int>(class_id)), [&](std::uint32_t model, Random& random) {
          if (class_id == ClassId::animal && !picker_[model].clips.empty()) return;  // It walks with someone.
          const vec3 size_m = picker_[model].bounds.size();
          const bool faces_road = size_m.x <= std::min(strip_depth_m, kerbs_[0].run->depth_m + 0.1f);
          if (!faces_road && size_m.y > strip_depth_m) {
            if (size_m.y <= bay_width_m) return park(model, random);
            return site_.lodgers.push_back(model);
          }
          const float half_m = 0.5f * (faces_road ? size_m.y : size_m.x);
          if (const auto spot = take_any(strips_, {half_m + elbow_room_m, size_m.z > low_m ? half_m : 0.0f}, random)) {
            const Station station = kerbs_[spot->room].line.at(spot->middle_m);
            const vec2 facing = faces_road ? left_of(station.direction) : station.direction;
            const float depth_m = kerbs_[spot->room].run->depth_m;
            if (depth_m < full_run_m && (faces_road ? size_m.x : size_m.y) > depth_m + 0.04f) return;
            const float middle_m = depth_m < full_run_m ? 0.5f * depth_m : strip_from_m + 0.5f * strip_depth_m;
            put_centred(model, station.beside(middle_m), kerb_height_m, facing, random);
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

  /// Where nobody parks, some of a street's railings keep walkers off the road.
  void add_railings() {
    constexpr float height_m = 1.05f;
    constexpr float panel_m = 2.0f;
    constexpr float back_m = 0.2f;
    for_each_drawn(ClassId::fence, site_.random("kerb's railings"), [&](std::uint32_t model, Random& random) {
      if (picker_[model].style != "railing") return;
      const int panels = random.integer(2, 5);
      const float half_m = 0.5f * panel_m * static_cast<float>(panels);
      const int arm = random.integer(0, static_cast<int>(kerbs_.size()) - 1);
      const auto& [line, run] = kerbs_[arm];
      if (run->bay_width_m > 0.0f || run->depth_m < 2.0f * back_m) return;
      const std::optional<float> middle_m = strips_[arm].take_any({half_m}, random);
      const vec3 size_m = picker_[model].bounds.size();
      for (int panel = 0; middle_m && panel < panels; ++panel) {
        const Station station = line.at(*middle_m - half_m + panel_m * (static_cast<float>(panel) + 0.5f));
        Random same = random;
        site_.put(model, station.beside(back_m), kerb_height_m, left_of(station.direction), same).scale = {
            std::min(1.0f, back_m / size_m.x), panel_m / size_m.y, height_m / size_m.z};
      }
    });
  }

  void add_marker_posts() {
    if (!picker_.is_present(ClassId::traffic_sign) || site_.part.serial % 2 != 0) return;
    Random random = site_.random("marker posts");
    const auto post = picker_.model(ClassId::pole, "marker_post", random);
    for (const auto& [line, run] : kerbs_) {
      const int side = site_.survey.parcel.side_of(run->line_m[0]);
      if (!post || barrier_of(site_, picker_.locality().place, side) != "posts") continue;
      const Station station = line.at(0.5f * line.length_m());
      site_.put(*post, station.beside(0.0f), kerb_height_m, -run->traffic_way * station.direction, random);
    }
  }

  void add_ironwork() {
    Random random = site_.random("ironwork");
    for (const auto& [line, run] : kerbs_) {
      const auto road_at = [&, back_m = run->behind_kerb_m](const Station& station, float out_m) {
        const dvec2 point_m = site_.survey.parcel.origin_m + dvec2(station.beside(-back_m - out_m));
        return region_holds(site_.survey.carriageway, point_m) && !region_holds(site_.survey.islands, point_m);
      };
      const Station drain = line.at(random.uniform(0.5f, line.length_m() - 1.0f));
      if (random.chance(line.length_m() / 30.0f) && road_at(drain, 0.1f))
        add_drain(site_.detail, drain, -run->behind_kerb_m - 0.25f);
      const Station manhole = line.at(random.uniform(1.0f, line.length_m() - 1.0f));
      const float out_m = random.uniform(4.0f, 5.6f);
      if (random.chance(line.length_m() / 90.0f) && road_at(manhole, out_m + 0.5f)) {
        add_manhole(site_.detail, manhole.beside(-run->behind_kerb_m - out_m));
      }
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

  void park(std::uint32_t model, Random& random) {
    constexpr float bumper_room_m = 0.4f;
    constexpr float passing_m = 0.3f;
    const vec3 size_m = picker_[model].bounds.size();
    const std::optional<Spot> spot = take_any(bays_, {0.5f * size_m.x + bumper_room_m}, random);
    if (!spot) return;
    const Kerb& kerb = kerbs_[spot->room];
    const Station station = kerb.line.at(kerb.run->bay_m.x + spot->middle_m);
    // The widest hang their mirrors over the kerb, to stay out of the traffic's way.
    const float bay_m = kerb.run->bay_width_m;
    if (bay_m < least_parking_m) return park_on_kerb(model, *spot, random);
    const float out_m =
        std::max(std::min(size_m.y + random.uniform(0.06f, 0.25f), bay_m - passing_m), std::min(size_m.y, bay_m));
    const vec2 facing = glm::normalize(kerb.run->traffic_way * station.direction +
                                       random.uniform(-0.012f, 0.012f) * left_of(station.direction));
    put_centred(model, station.beside(0.5f * size_m.y - out_m - kerb.run->behind_kerb_m), 0.0f, facing, random);
  }

  /// With two wheels on the sidewalk.
  void park_on_kerb(std::uint32_t model, const Spot& spot, Random& random) {
    constexpr float track_m = 1.55f;
    const Kerb& kerb = kerbs_[spot.room];
    const vec3 size_m = picker_[model].bounds.size();
    const float along_m = kerb.run->bay_m.x + spot.middle_m;
    if (size_m.y > kerb.run->bay_width_m + kerb.run->depth_m - 0.05f) return;
    const std::optional<float> middle_m = strips_[spot.room].take_near(along_m, {0.5f * size_m.x});
    if (!middle_m || std::fabs(*middle_m - along_m) > 0.3f) return;
    const Station station = kerb.line.at(along_m);
    put_centred(model, station.beside(0.5f * size_m.y - kerb.run->bay_width_m + 0.05f), 0.5f * kerb_height_m,
                kerb.run->traffic_way * station.direction, random);
    site_.objects.back().now.slope.y -= kerb.run->traffic_way * kerb_height_m / track_m;
  }

  Site& site_;
  const Picker& picker_;
  std::vector<Kerb> kerbs_;
  float farthest_back_m_ = 0.0f;
  std::vector<LineRoom> strips_;
  std::vector<LineRoom> bays_;
};

}  // namespace

void furnish_kerbs(Site& site, std::span<const KerbRun> runs) {
  std::vector<Kerb> kerbs;
  kerbs.reserve(runs.size());
  for (const KerbRun& run : runs) kerbs.push_back({site.local_line(run.line_m), &run});
  Kerbside(site, std::move(kerbs)).furnish();
}

}  // namespace everstreet
