#include "scene/roads/town/cross_section.hpp"

#include <algorithm>

namespace everstreet {
namespace {

constexpr float least_furnished_sidewalk_m = 3.0f;
constexpr float room_to_pass_m = 1.26f;

struct SizedStrip {
  Strip strip;
  float width_m;
};

/// From left to right, with places for `most_lanes` each way.
std::vector<SizedStrip> all_strips(const CrossSection& across, int most_lanes) {
  const int against = across.one_way ? 0 : across.lanes;
  const bool is_undivided = !across.one_way && across.median_m == 0.0f && across.lane_m > 3.5f;
  const auto half = [&](int way, int lanes) {
    std::vector<SizedStrip> strips;
    for (int lane = lanes - most_lanes; lane < lanes; ++lane) {
      const float aloof_m = lane == 0 && is_undivided ? across.aloof_m : 0.0f;
      strips.push_back({{StripKind::lane, way, way * aloof_m}, lane < 0 ? 0.0f : across.lane_m});
    }
    strips.insert(strips.end(), {{{StripKind::cycle_lane, way}, lanes > 0 ? across.cycle_m : 0.0f},
                                 {{StripKind::shoulder}, across.shoulder_m + (lanes > 0 ? 0.0f : across.cycle_m)},
                                 {{StripKind::parking}, across.parking_m},
                                 {{StripKind::sidewalk}, across.sidewalk_m},
                                 {{StripKind::verge}, across.verge_m}});
    return strips;
  };
  std::vector<SizedStrip> strips = half(-1, against);
  std::ranges::reverse(strips);
  strips.push_back({{StripKind::median}, across.median_m});
  std::ranges::copy(half(1, across.lanes), std::back_inserter(strips));
  return strips;
}

/// The width that a vehicle's tail and nose sweep while its front axle goes round a circle.
float swept_m(const Envelope& vehicle, float radius_m) {
  const float half_m = 0.5f * vehicle.width_m + 0.1f;
  const float rear_m = std::sqrt(math::square(radius_m) - math::square(vehicle.wheelbase_m));
  return glm::length(vec2(rear_m + half_m, vehicle.wheelbase_m + vehicle.overhang_m + 0.25f)) - (rear_m - half_m) +
         0.15f;
}

/// Gives each lane the room that the bend asks for, from the parking strips first. Returns how far the road's left side
/// has moved out.
float widen_for_bend(std::vector<SizedStrip>& strips, const PlacedSection& section) {
  constexpr float least_shoulder_m = 0.5f;
  constexpr float more_for_cyclists_m = 0.3f;
  const CrossSection& across = section.across;
  const Envelope& vehicle = across.lane_m < least_long_lane_m ? car_envelope : long_envelope;
  const auto wanted_m = [&](float inside_m) { return swept_m(vehicle, inside_m + 0.5f * across.lane_m); };
  float inside_m = section.radius_m + least_shoulder_m + across.cycle_m;
  if (wanted_m(inside_m) <= across.lane_m - 2 * across.aloof_m) return 0.0f;

  if (section.turn < 0) std::ranges::reverse(strips);
  vec2 added_m(0.0f);  // Inside the centre line, and outside.
  float from_center_m = -across.kerb_m() - across.setback_m();
  for (auto& [strip, width_m] : strips) {
    const float middle_m = from_center_m + 0.5f * width_m;
    from_center_m += width_m;
    float more_m = strip.kind == StripKind::cycle_lane && width_m > 0.0f ? more_for_cyclists_m : 0.0f;
    if (strip.kind == StripKind::lane && width_m > 0.0f) more_m = std::max(0.0f, wanted_m(inside_m) - width_m);
    width_m += more_m;
    added_m += more_m * (std::fabs(middle_m) < 0.1f ? vec2(0.5f) : middle_m < 0.0f ? vec2(1, 0) : vec2(0, 1));
    if (strip.kind == StripKind::lane || strip.kind == StripKind::median) inside_m += width_m;
  }
  for (int side = 0; auto& [strip, width_m] : strips) {
    if (strip.kind != StripKind::parking) continue;
    const float taken_m = std::min(added_m[side], width_m - least_shoulder_m);
    width_m -= taken_m;
    added_m[side++] -= taken_m;
  }
  if (section.turn < 0) std::ranges::reverse(strips);
  return added_m[section.turn > 0 ? 0 : 1];
}

CrossSection section_of(Locality locality, const std::function<float(const Choices&)>& value_of) {
  const RoadStyle& style = place_style(locality).road;
  return {.lanes = static_cast<int>(value_of(style.lanes)),
          .one_way = value_of(style.one_way) != 0.0f,
          .lane_m = value_of(style.lane_m),
          .median_m = value_of(style.median_m),
          .cycle_m = value_of(style.cycle_m),
          .parking_m = value_of(style.parking_m),
          .sidewalk_m = value_of(style.sidewalk_m),
          .aloof_m = style.aloof_m,
          .shoulder_m = value_of(style.shoulder_m),
          .verge_m = value_of(style.verge_m),
          .has_walkers = style.has_walkers,
          .locality = locality};
}

}  // namespace

CrossSection CrossSection::shaped_by(const RoadShape& shape) const {
  CrossSection shaped = *this;
  shaped.lanes = static_cast<int>(shape.lanes.value_or(lanes));
  shaped.one_way = shape.one_way.value_or(one_way) != 0.0;
  shaped.lane_m = static_cast<float>(shape.lane_width_m.value_or(lane_m));
  shaped.median_m = shaped.one_way ? 0.0f : static_cast<float>(shape.median_m.value_or(median_m));
  const bool is_motorway = locality.place == Place::motorway;
  if (shape.has_cyclists && cycle_m == 0.0f && !is_motorway) shaped.cycle_m = 1.25f;
  if (shape.has_long_vehicles && !shape.lane_width_m) shaped.lane_m = std::max(lane_m, least_long_lane_m);
  if (shape.sidewalk_m) {
    constexpr float furnished_verge_m = 4.2f;
    shaped.sidewalk_m = static_cast<float>(*shape.sidewalk_m);
    shaped.has_walkers = has_walkers || shaped.sidewalk_m > 0.0f;
    shaped.verge_m = shaped.sidewalk_m < least_furnished_sidewalk_m ? furnished_verge_m : 0.0f;
  }
  return shaped;
}

CrossSection draw_section(Locality locality, Random random) {
  CrossSection across = section_of(locality, [&](const Choices& choices) { return choices.draw(random); });
  if (across.parking_m > 0.0f) across.shoulder_m = 0.0f;
  return across;
}

CrossSection widest_section(Locality locality) {
  CrossSection across = section_of(locality, [](const Choices& choices) { return choices.most(); });
  across.one_way = false;
  return across;
}

float CrossSection::kerb_m() const {
  return (one_way ? 0.5f : 1.0f) * static_cast<float>(lanes) * lane_m + 0.5f * median_m + cycle_m + parking_m +
         shoulder_m;
}

void CrossSection::set_passing_rules(RoadMap& map) const {
  if (lane_m < least_long_lane_m) map.long_vehicles = LongVehicles::nowhere;
  const Envelope& widest = lane_m < least_long_lane_m ? car_envelope : long_envelope;
  map.side_margin_m = std::min(map.side_margin_m, side_margin_m(widest, lane_m));
}

WalkingBand CrossSection::walking_band() const {
  constexpr float widest_m = 4.0f;
  if (sidewalk_m < least_furnished_sidewalk_m) {
    // With no verge, posts stand along the kerb.
    if (verge_m == 0.0f) return {sidewalk_m - 0.5f * room_to_pass_m - 0.12f, room_to_pass_m};
    const float width_m = std::max(room_to_pass_m, sidewalk_m);
    return {0.5f * width_m, width_m};
  }
  // Between the lamps and the doorsteps.
  const float from_m = std::clamp(sidewalk_m - 2.8f, 1.4f, 1.6f);
  const float to_m = std::min(from_m + widest_m, sidewalk_m - std::clamp(sidewalk_m - 3.0f, 0.2f, 0.6f));
  return {0.5f * (from_m + to_m), to_m - from_m};
}

float CrossSection::ramp_m() const { return sidewalk_m < least_furnished_sidewalk_m ? 0.0f : 1.3f; }

std::shared_ptr<const Profile> make_profile(std::span<const PlacedSection> sections) {
  int most_lanes = 0;
  for (const PlacedSection& section : sections) most_lanes = std::max(most_lanes, section.across.lanes);
  std::vector<std::vector<SizedStrip>> rows;
  auto profile = std::make_shared<Profile>();
  for (const PlacedSection& section : sections) {
    rows.push_back(all_strips(section.across, most_lanes));
    const float bulge_m = section.turn == 0 ? 0.0f : widen_for_bend(rows.back(), section);
    profile->sections.push_back({section.along_m, {-section.across.kerb_m() - section.across.setback_m() - bulge_m}});
  }
  for (std::size_t strip = 0; strip < rows[0].size(); ++strip) {
    const auto first = std::ranges::find_if(rows, [&](const auto& row) { return row[strip].width_m > 0.0f; });
    if (first == rows.end()) continue;
    profile->strips.push_back((*first)[strip].strip);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      std::vector<float>& edges_m = profile->sections[row].edges_m;
      edges_m.push_back(edges_m.back() + rows[row][strip].width_m);
    }
  }
  return profile;
}

}  // namespace everstreet
