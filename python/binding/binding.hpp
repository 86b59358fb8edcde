// The parts of the module `everstreet._engine`, and what they share. python/everstreet/ is the interface that users
// see.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <vector>

#include "capture/library/stream.hpp"

namespace everstreet::python {

namespace nb = nanobind;

void bind_frames(nb::module_& module);
void bind_closed_loop(nb::module_& module);
void bind_simulation(nb::module_& module);
void bind_co_simulator(nb::module_& module);

/// Its sequence, the classes and the styles labelled so far, its views and its sweeps. It takes their arrays over.
nb::tuple frame_tuple(StreamFrame frame);

/// `make_unit(name)` gives an adapter, its priority, its joints and its transition_s.
void set_own_motions(StreamOptions& options, const std::vector<std::string>& names, nb::object make_unit);

template <class Job>
auto without_gil(Job job) {
  const nb::gil_scoped_release unlocked;
  return job();
}

/// A constructor for what has threads that may call Python, and so must be made and ended without the GIL.
template <class Engine, class... Arguments>
auto threaded_init() {
  return nb::new_([](const Arguments&... arguments) {
    return std::shared_ptr<Engine>(without_gil([&] { return new Engine(arguments...); }),
                                   [](Engine* engine) { without_gil([&] { delete engine; }); });
  });
}

/// The array takes the values over, without a copy.
template <class Value>
nb::object numpy_array(std::vector<Value> values, std::vector<std::size_t> shape) {
  auto* owned = new std::vector<Value>(std::move(values));
  const nb::capsule owner(owned, [](void* own) noexcept { delete static_cast<std::vector<Value>*>(own); });
  return nb::cast(nb::ndarray<nb::numpy, Value>(owned->data(), shape.size(), shape.data(), owner));
}

/// Waits without the GIL until `wait_for(time)` is true, and lets Ctrl-C through.
template <class WaitFor>
void wait_interruptibly(WaitFor wait_for) {
  const auto is_ready = [&] {
    const nb::gil_scoped_release unlocked;
    return wait_for(std::chrono::milliseconds(50));
  };
  while (!is_ready()) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
}

}  // namespace everstreet::python
