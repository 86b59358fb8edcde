#include "scene/roads/network/line.hpp"

#include <algorithm>
#include <array>

namespace everstreet {

Line::Line(std::span<const vec2> points_m) {
  points_m_.reserve(points_m.size());
  along_m_.reserve(points_m.size());
  points_m_.push_back(points_m.front());
  along_m_.push_back(0.0f);
  for (const vec2 point_m : points_m) {
    const float step_m = glm::distance(point_m, points_m_.back());
    if (step_m < 0.001f) continue;
    points_m_.push_back(point_m);
    along_m_.push_back(along_m_.back() + step_m);
  }
  if (points_m_.size() > 1) return;
  points_m_.push_back(points_m_[0] + vec2(0.1f, 0.0f));
  along_m_.push_back(0.1f);
}

Station Line::at(float along_m) const {
  const auto to = std::upper_bound(along_m_.begin() + 1, along_m_.end() - 1, along_m) - along_m_.begin();
  const vec2 direction = glm::normalize(points_m_[to] - points_m_[to - 1]);
  return {points_m_[to - 1] + (along_m - along_m_[to - 1]) * direction, direction};
}

float Line::nearest_m(vec2 point_m) const {
  float best_m = 0.0f;
  float least_m = glm::distance(point_m, points_m_[0]);
  for (std::size_t to = 1; to < points_m_.size(); ++to) {
    const vec2 direction = glm::normalize(points_m_[to] - points_m_[to - 1]);
    const float into_m =
        std::clamp(glm::dot(point_m - points_m_[to - 1], direction), 0.0f, along_m_[to] - along_m_[to - 1]);
    const float apart_m = glm::distance(point_m, points_m_[to - 1] + into_m * direction);
    if (apart_m >= least_m) continue;
    least_m = apart_m;
    best_m = along_m_[to - 1] + into_m;
  }
  return best_m;
}

void Line::append_to(std::vector<vec2>& points_m, float from_m, float to_m, vec2 offset_m) const {
  points_m.push_back(offset_m + at(from_m).position_m);
  for (auto next = std::ranges::upper_bound(along_m_, from_m); next != along_m_.end() && *next < to_m; ++next) {
    points_m.push_back(offset_m + points_m_[next - along_m_.begin()]);
  }
  points_m.push_back(offset_m + at(to_m).position_m);
}

Line Line::smoothed() const {
  constexpr float straight_within_m = 0.01f;
  constexpr int rounds = 3;
  const vec2 chord_m = points_m_.back() - points_m_.front();
  const float span_m = glm::length(chord_m);
  const auto is_on_chord = [&](vec2 point_m) {
    return std::fabs(cross(chord_m, point_m - points_m_.front())) <= straight_within_m * span_m;
  };
  if (length_m() < span_m + 0.5f && std::ranges::all_of(points_m_, is_on_chord)) {
    return Line(std::array{points_m_.front(), points_m_.back()});
  }

  const int spans = static_cast<int>(std::ceil(length_m()));
  std::vector<vec2> even_m;
  even_m.reserve(spans + 1);
  for (int index = 0; index <= spans; ++index) even_m.push_back(at(length_m() * index / spans).position_m);
  for (int round = 0; round < rounds; ++round) {
    vec2 before_m = even_m[0];
    for (int index = 1; index < spans; ++index) {
      const vec2 here_m = even_m[index];
      even_m[index] = 0.5f * here_m + 0.25f * (before_m + even_m[index + 1]);
      before_m = here_m;
    }
  }
  return Line(even_m);
}

}  // namespace everstreet
