// The checks of optical flow: against depth and poses where things stand still, and against masks where they move.
#include <algorithm>
#include <glm/matrix.hpp>

#include "capture/image/samples.hpp"
#include "capture/verify/checks.hpp"

namespace everstreet {
namespace {

const std::uint16_t* flow_samples(const StoredView& view, int column, int row) {
  return &view.flow.samples[3 * (static_cast<std::size_t>(row) * view.flow.width + column)];
}

/// Recomputes the flow of what stands still. Within a stage it must also be valid, unless it does not fit.
PixelScore flow_against_poses(const StoredView& now, const StoredView& next) {
  const dmat4 carry = camera_from_world(next.meta.view) * now.meta.view.world_from_camera;
  const dmat3 turn(carry);
  const Lens& lens = next.meta.view.lens;
  PixelScore score;
  for (int row = 0; row < now.depth_m.height; ++row) {
    for (int column = 0; column < now.depth_m.width; ++column) {
      const double depth_m = now.depth_m.at(column, row);
      if (depth_m == 0.0 || !stands_still(now, column, row)) continue;
      const dvec3 direction = turn * ray_through(now.meta.view.lens, column, row);
      const dvec3 point_m = direction * depth_m + dvec3(carry[3]);
      if (depth_of(lens, point_m) < 0.5 || !takes_in(lens, point_m)) continue;
      const dvec2 landing = pixel_of(lens, point_m);
      const dvec2 expected_px = pixel_step(lens, dvec2(column, row), landing);
      const dvec2 nearer = pixel_of(lens, point_m - direction * depth_error_m(now, depth_m));
      const double slack_px = 2.0 / flow_steps_per_px + glm::length(pixel_step(lens, landing, nearer));
      const std::uint16_t* samples = flow_samples(now, column, row);
      if (samples[2] != 0) {
        score.count(glm::length(pixel_step(lens, flow_px(samples), expected_px)) <= slack_px);
      } else if (now.meta.stage == next.meta.stage && glm::length(expected_px) + slack_px < largest_flow_px &&
                 inside_circle_px(lens, landing) > slack_px) {
        score.count(false);
      }
    }
  }
  return score;
}

/// How many of the nine pixels around one show the object.
int count_around(const StoredView& view, ivec2 pixel, const StoredObject& object) {
  int count = 0;
  for (int place = 0; place < 9; ++place) {
    count += view.instance.at(pixel.x + place % 3 - 1, pixel.y + place / 3 - 1) == object.mask ? 1 : 0;
  }
  return count;
}

/// Follows the inner pixels of what moves. Each must land on its own object, or behind something nearer.
struct MoverFollower {
  const StoredView& now;
  const StoredView& next;
  PixelScore on_own_id;
  PixelScore with_own_box;

  void follow(const StoredObject& object, const StoredObject& later) {
    const dmat4 carry = camera_from_world(next.meta.view) * world_from_body(later) *
                        glm::inverse(world_from_body(object)) * now.meta.view.world_from_camera;
    const Lens& lens = next.meta.view.lens;
    // Too much of a motorcycle is wheel.
    const bool is_vehicle = has_trait(object.class_id, class_trait::motor) && object.class_id != ClassId::motorcycle;
    const auto [left, top, columns, rows] = object.box;
    for (int row = top + 1; row + 1 < top + rows; ++row) {
      for (int column = left + 1; column + 1 < left + columns; ++column) {
        const double depth_m = now.depth_m.at(column, row);
        const std::uint16_t* samples = flow_samples(now, column, row);
        if (depth_m == 0.0 || samples[2] == 0 || count_around(now, {column, row}, object) < 9) continue;
        const dvec3 with_box_m(carry * dvec4(ray_through(now.meta.view.lens, column, row) * depth_m, 1.0));
        const double later_m = depth_of(lens, with_box_m);
        if (later_m < 0.5 || !takes_in(lens, with_box_m)) continue;
        const dvec2 landing = dvec2(column, row) + dvec2(flow_px(samples));
        // Bodies rock by less than this. Wheels turn by more, and are the share that is allowed to fail.
        constexpr double rocking_m = 0.25;
        if (is_vehicle) {
          const double slack_px = 0.5 + rocking_m * lens.fx * glm::length(with_box_m) / (later_m * later_m);
          with_own_box.count(glm::length(pixel_step(lens, landing, pixel_of(lens, with_box_m))) < slack_px);
        }
        land(ivec2(glm::floor(landing + 0.5)), later_m, later);
      }
    }
  }

  void land(ivec2 pixel, double depth_m, const StoredObject& later) {
    if (later.mask == 0 || pixel.x < 1 || pixel.y < 1 || pixel.x + 1 >= next.instance.width ||
        pixel.y + 1 >= next.instance.height)
      return;
    if (inside_circle_px(next.meta.view.lens, pixel) < 1.5) return;
    if (next.instance.at(pixel.x, pixel.y) == later.mask) return on_own_id.count(true);
    const double found_m = next.depth_m.at(pixel.x, pixel.y);
    const bool is_hidden = (found_m > 0.0 && found_m < depth_m) || next.may_be_bonnet(pixel.x, pixel.y);
    if (!is_hidden && count_around(next, pixel, later) == 0) on_own_id.count(false);
  }
};

}  // namespace

void check_flow(const StoredView& now, const StoredView& next, Findings& findings) {
  if (now.flow.empty()) return;
  const bool goes_on = is_one_drive(now.meta, next.meta);
  for (std::size_t index = 2; index < now.flow.samples.size(); index += 3) {
    if (now.flow.samples[index] <= (goes_on ? 1 : 0)) continue;
    return findings.add(now, FaultKind::flow_pose,
                        goes_on ? "the third channel is not 0 or 1" : "flow is marked valid across a restart or a cut");
  }
  if (!goes_on || now.depth_m.empty()) return;
  findings.judge(now, FaultKind::flow_pose, flow_against_poses(now, next), 0.005,
                 "that stand still have no flow, or not the one that depth and the two poses give");
  if (now.instance.empty()) return;

  MoverFollower follower{now, next};
  const std::vector<const StoredObject*> later = counterparts(now.meta, next.meta);
  for (std::size_t place = 0; place < later.size(); ++place) {
    const StoredObject& object = now.meta.objects[place];
    if (later[place] != nullptr && !stands_still(object.class_id) && later[place]->center_m != object.center_m) {
      follower.follow(object, *later[place]);
    }
  }
  findings.judge(now, FaultKind::flow_objects, follower.on_own_id, 0.02,
                 "of moving objects flow onto something behind them");
  if (follower.with_own_box.tested > 100 && follower.with_own_box.failed > 0.75 * follower.with_own_box.tested) {
    findings.add(now, FaultKind::flow_objects, "the flow of moving vehicles does not follow their 3D boxes");
  }
}

}  // namespace everstreet
