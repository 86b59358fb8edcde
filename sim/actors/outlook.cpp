#include "sim/actors/outlook.hpp"

#include "scene/roads/network/road_map.hpp"

namespace everstreet::acting {

Outlook::Outlook(const World& world, double route_m)
    : world_(&world), here_{world.route_place(route_m).value(), route_m} {}

Outlook::Outlook(const World& world, double route_m, LiveSideStreet side, double past_m)
    : world_(&world),
      side_(std::move(side)),
      junction_m_(route_m),
      here_(*Outlook::street_along(side_->stop_m + past_m)) {}

bool Outlook::follow(dvec2 point_m) {
  const std::optional<motion::StreetPlace> beside = street_beside(point_m);
  const std::optional<motion::StreetPlace> place = beside ? street_along(beside->along_m) : std::nullopt;
  here_ = place.value_or(here_);
  return place.has_value();
}

float Outlook::ground_height_m(dvec2 point_m) const {
  const motion::StreetPlace place = street_beside(point_m).value_or(here_);
  const float left_m = place.left_m(point_m);
  const bool is_raised = left_m > place.left_kerb_m || left_m < -place.right_kerb_m ||
                         (left_m > place.median_left_m.x && left_m < place.median_left_m.y);
  return world_->ground_at(point_m).height_m + place.rise_m + (is_raised ? kerb_height_m : 0.0f);
}

/// Slides along the route until the point is abreast. Outside a tight bend a whole slide overshoots, and is cut down.
std::optional<motion::StreetPlace> Outlook::street_beside(dvec2 point_m) const {
  constexpr float abreast_m = 0.03f;
  const auto ahead_of = [&](const motion::StreetPlace& place) {
    return glm::dot(place.direction, vec2(point_m - place.position_m));
  };
  std::optional<motion::StreetPlace> place = here_;
  float share = 1.0f;
  for (int slide = 0; slide < 8 && place && std::fabs(ahead_of(*place)) > abreast_m; ++slide) {
    const float ahead_m = ahead_of(*place);
    place = street_along(place->along_m + share * ahead_m);
    if (place && ahead_of(*place) * ahead_m < 0.0f) share *= 0.7f;
  }
  return place;
}

std::optional<motion::StreetPlace> Outlook::street_along(double along_m) const {
  std::optional<RoutePlace> place = world_->route_place(side_ ? junction_m_ : along_m);
  if (place && side_) {
    // Over a few metres, so that the direction has no corners.
    const auto point_m = [&](double ahead_m) { return place_on(side_->line_m, along_m + ahead_m).position_m; };
    const float rise_m = place->rise_m;
    place = side_->across;
    place->position_m = point_m(0.0);
    place->direction = glm::normalize(point_m(1.0) - point_m(-1.0));
    place->rise_m = rise_m;
  }
  return place ? std::optional(motion::StreetPlace{*place, along_m}) : std::nullopt;
}

std::optional<dvec3> Outlook::locate(std::string_view name) const {
  return find_by_name ? find_by_name(name) : std::nullopt;
}

}  // namespace everstreet::acting
