// A drive that Python steers.
#include <nanobind/stl/tuple.h>

#include "python/binding/binding.hpp"

namespace everstreet::python {
namespace {

using ActionTuple = std::tuple<double, double, bool>;
using StepPairs = std::vector<std::pair<std::vector<std::string>, std::optional<ActionTuple>>>;

ActionTuple action_tuple(const DriveAction& action) { return {action.steer_rad, action.accel_mps2, action.reverse}; }

std::optional<DriveAction> action_from(const std::optional<ActionTuple>& values) {
  if (!values) return std::nullopt;
  return DriveAction{std::get<0>(*values), std::get<1>(*values), std::get<2>(*values)};
}

nb::tuple status_tuple(const ClosedLoop& loop) {
  const DriveStatus status = without_gil([&] { return loop.status(); });
  return nb::make_tuple(action_tuple(status.advice), status.speed_mps, status.route_m, status.lane_offset_m,
                        status.heading_error_rad, status.off_road, status.turned_back, status.route_ahead_m);
}

nb::tuple save_loop(const ClosedLoop& loop) {
  const DriveCheckpoint checkpoint = without_gil([&] { return loop.save(); });
  StepPairs steps;
  steps.reserve(checkpoint.steps.size());
  for (const auto& [set, action] : checkpoint.steps) {
    steps.emplace_back(set, action ? std::optional(action_tuple(*action)) : std::nullopt);
  }
  return nb::make_tuple(checkpoint.sequence, steps, checkpoint.set);
}

void restore_loop(ClosedLoop& loop, int sequence, const StepPairs& steps, const std::vector<std::string>& pending) {
  DriveCheckpoint checkpoint{sequence, {}, pending};
  checkpoint.steps.reserve(steps.size());
  for (const auto& [set, action] : steps) checkpoint.steps.push_back({set, action_from(action)});
  loop.restore(checkpoint);
}

}  // namespace

void bind_closed_loop(nb::module_& module) {
  const auto unlocked = nb::call_guard<nb::gil_scoped_release>();
  module.attr("most_steer_rad") = DriveAction::most_steer_rad;
  module.attr("most_accel_mps2") = DriveAction::most_accel_mps2;
  module.attr("most_braking_mps2") = DriveAction::most_braking_mps2;
  nb::class_<ClosedLoop>(module, "ClosedLoop")
      .def(threaded_init<ClosedLoop, StreamOptions, int>())
      .def("classes_json", &ClosedLoop::classes_json)
      .def(
          "step",
          [](ClosedLoop& loop, const std::optional<ActionTuple>& action) {
            return frame_tuple(without_gil([&] { return loop.step(action_from(action)); }));
          },
          nb::arg().none())
      .def("set", &ClosedLoop::set, unlocked)
      .def("frame", [](ClosedLoop& loop) { return frame_tuple(without_gil([&] { return loop.frame(); })); })
      .def("look",
           [](ClosedLoop& loop, const std::array<double, 16>& rows) {
             return frame_tuple(without_gil([&] { return loop.look(rows); }));
           })
      .def("status", status_tuple)
      .def("save", save_loop)
      .def("restore", restore_loop, unlocked);
}

}  // namespace everstreet::python
