// Where each kind of camera stands.
#pragma once

#include "app/viewer/exchange.hpp"

namespace everstreet::viewer {

Eye eye_of(const View& view);
dmat4 world_from_eye(const Eye& eye);

/// The ego's own camera is `riding`, and `subject` is whom the others follow or look down on.
dmat4 place_camera(const Controls& controls, const dmat4& riding, const AgentState& subject);

/// `push` is forward, left and up. The eye stays above the road, and within `reach_m` of `anchor_m` along it.
void fly(Eye& eye, dvec3 push_m, dvec2 anchor_m, double reach_m);

}  // namespace everstreet::viewer
