// A drive's traffic, with no OpenGL.
#include "capture/library/stream_options.hpp"
#include "core/own_thread.hpp"
#include "cuda/backend_choice.hpp"
#include "python/binding/binding.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/drive.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet::python {
namespace {

struct Traffic {
  Traffic(const Scenario& scenario, const Sequence& sequence, const Hardware& hardware)
      : catalogue(with_programmes(make_catalogue(scenario))),
        simulator(cuda::choose_backend(hardware, agent_count(sequence)).make_simulator(simulator_settings(sequence))),
        drive(sequence, catalogue, *simulator,
              {.outlast_stages = true, .on_event = [this](const ActorEvent& event) { events.push_back(event); }}) {
    advance();
  }

  void advance() {
    drive.advance();
    drive.catch_up();
  }

  Catalogue catalogue;
  std::unique_ptr<Simulator> simulator;
  std::vector<ActorEvent> events;
  Drive drive;
};

class Simulation {
 public:
  Simulation(const StreamOptions& options, int index)
      : scenario_(scenario_of(options)), sequence_(scenario_->sequence(split_of(options, *scenario_).name, index)) {
    await([this, hardware = hardware_of(options)] {
      traffic_ = std::make_unique<Traffic>(*scenario_, sequence_, hardware);
    });
  }
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation() {
    if (OwnThread::is_orphaned()) {
      std::ignore = traffic_.release();
    } else {
      without_gil([this] { thread_.run([this] { traffic_.reset(); }).wait(); });
    }
  }

  [[nodiscard]] double fps() const { return sequence_.fps; }

  nb::list advance() {
    nb::list events;
    for (const ActorEvent& event : await([this] {
           traffic_->advance();
           return std::exchange(traffic_->events, {});
         })) {
      events.append(nb::make_tuple(event.time_s, event.actor, event.instruction, event.event));
    }
    return events;
  }

  double time_s() {
    return await([this] { return traffic_->drive.moment().time_s; });
  }
  std::uint64_t state_hash() {
    return await([this] { return traffic_->simulator->state_hash(); });
  }

  nb::dict agents() {
    const auto [agents, id_offset] =
        await([this] { return std::pair(traffic_->simulator->download_agents(), traffic_->drive.moment().id_offset); });
    nb::dict columns;
    const auto add = [&, &all = agents](const char* name, auto read) {
      std::vector<decltype(read(AgentState()))> values(all.size());
      std::ranges::transform(all, values.begin(), read);
      columns[name] = numpy_array(std::move(values), {all.size()});
    };
    add("id", [offset = id_offset](const AgentState& agent) -> std::int64_t { return agent.id + offset; });
    add("class_id", [this](const AgentState& agent) {
      return static_cast<std::uint8_t>(agent.model == no_model ? ClassId::car
                                                               : traffic_->drive.stock()[agent.model].class_id);
    });
    add("x_m", [](const AgentState& agent) { return agent.center_m.x; });
    add("y_m", [](const AgentState& agent) { return agent.center_m.y; });
    add("yaw_rad", [](const AgentState& agent) { return yaw_of(agent.heading); });
    add("speed_mps", [](const AgentState& agent) { return agent.speed_mps; });
    add("length_m", [](const AgentState& agent) { return agent.length_m; });
    add("width_m", [](const AgentState& agent) { return agent.width_m; });
    add("z_m", [](const AgentState& agent) { return agent.ground.height_m; });
    return columns;
  }

 private:
  template <class Job>
  auto await(Job job) -> decltype(job()) {
    auto result = thread_.run(std::move(job));
    wait_interruptibly([&](auto time) { return result.wait_for(time) == std::future_status::ready; });
    return result.get();
  }

  std::shared_ptr<const Scenario> scenario_;
  Sequence sequence_;
  std::unique_ptr<Traffic> traffic_;
  OwnThread thread_;  ///< Last, so that its jobs end before what they use.
};

}  // namespace

void bind_simulation(nb::module_& module) {
  nb::class_<Simulation>(module, "Simulation")
      .def(nb::init<const StreamOptions&, int>())
      .def("fps", &Simulation::fps)
      .def("advance", &Simulation::advance)
      .def("time_s", &Simulation::time_s)
      .def("state_hash", &Simulation::state_hash)
      .def("agents", &Simulation::agents);
}

}  // namespace everstreet::python
