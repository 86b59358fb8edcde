#include "capture/dataset/program_version.hpp"
#include "core/error.hpp"
#include "python/binding/binding.hpp"

NB_MODULE(_engine, module) {
  using namespace everstreet;
  namespace nb = nanobind;
  module.attr("version") = program_version();
  const nb::exception<InputError> input_error(module, "InputError", PyExc_ValueError);
  const nb::exception<RunError> run_error(module, "RunError", PyExc_RuntimeError);
  python::bind_frames(module);
  python::bind_closed_loop(module);
  python::bind_simulation(module);
  python::bind_co_simulator(module);
}
