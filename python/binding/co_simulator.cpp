// The co-simulator by itself, with motion units and solvers that are written in Python.
#include "sim/motion/co_simulator.hpp"

#include "capture/files/whole_file.hpp"
#include "python/binding/binding.hpp"
#include "scene/art/clips/recording.hpp"
#include "scene/scenario/cast_loader.hpp"
#include "scene/scenario/document/parse.hpp"
#include "scene/scenario/motions.hpp"
#include "scene/scenario/own_instructions.hpp"
#include "sim/motion/hands.hpp"
#include "sim/performers/performer.hpp"

namespace everstreet::python {
namespace {

using namespace motion;
using Triple = std::array<double, 3>;

dvec3 point_of(const Triple& values) { return {values[0], values[1], values[2]}; }
Triple triple_of(dvec3 point) { return {point.x, point.y, point.z}; }

Joint joint_at(int index) {
  EVERSTREET_ASSERT(index >= 0 && index < joint_count);
  return static_cast<Joint>(index);
}

/// A copy, so that Python may keep it.
struct Body {
  Skeleton skeleton;
  MotionState state;

  [[nodiscard]] nb::object joints_m() const {
    std::vector<double> values;
    for (const JointFrame& frame : joint_frames(skeleton, state.posture).values) {
      std::ranges::copy(triple_of(state.stance.to_world(frame.position_m)), std::back_inserter(values));
    }
    return numpy_array(std::move(values), {joint_count, 3});
  }

  [[nodiscard]] nb::object turns() const {
    std::vector<float> values;
    for (const quat& turn : state.posture.turns.values) values.insert(values.end(), {turn.w, turn.x, turn.y, turn.z});
    return numpy_array(std::move(values), {joint_count, 4});
  }

  void turn(int joint, float yaw_deg, float pitch_deg, float roll_deg, bool adds) {
    quat& own = state.posture.turns[joint_at(joint)];
    own = (adds ? own : quat(1, 0, 0, 0)) * joint_turn(yaw_deg, pitch_deg, roll_deg);
  }

  void reach(bool is_left, const Triple& target_m) {
    const BodySide side = is_left ? BodySide::left : BodySide::right;
    reach_with_palm(skeleton, state.posture, side, state.stance.to_body(point_of(target_m)),
                    elbow_direction(skeleton, state.posture, side));
  }
};

/// Unlike the object itself, any thread may copy and drop it.
using SharedObject = std::shared_ptr<const nb::object>;

SharedObject shared_object(nb::object object) {
  return {new nb::object(std::move(object)), [](const nb::object* own) {
            const nb::gil_scoped_acquire locked;
            delete own;
          }};
}

/// Passes every call to an adapter in python/everstreet/motion.py. In a scenario, the engine's threads make them.
template <class Base>
class InPython : public Base {
 public:
  explicit InPython(nb::object own) : adapter(shared_object(std::move(own))) {}
  [[nodiscard]] std::any save() const override {
    const nb::gil_scoped_acquire locked;
    return shared_object(adapter->attr("save")());
  }
  void restore(const std::any& saved) override {
    const nb::gil_scoped_acquire locked;
    adapter->attr("restore")(*std::any_cast<SharedObject>(saved));
  }

 protected:
  static nb::object body_of(const MotionContext& context, const MotionState& state) {
    return nb::cast(Body{context.avatar.skeleton, state});
  }

  SharedObject adapter;
};

class PythonUnit : public InPython<MotionUnit> {
 public:
  PythonUnit(nb::object own, const std::vector<int>& joints, float transition_s)
      : InPython(std::move(own)), transition_{{}, transition_s} {
    for (const int joint : joints) transition_.mask[joint_at(joint)] = 1.0f;
  }

  [[nodiscard]] bool is_ready(const Instruction& instruction, const MotionContext& context) const override {
    const nb::gil_scoped_acquire locked;
    return nb::cast<bool>(
        adapter->attr("is_ready")(instruction.id, keys_of(instruction), body_of(context, context.state)));
  }

  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& /*boundary*/) override {
    const nb::gil_scoped_acquire locked;
    return nb::cast<bool>(
        adapter->attr("begin")(instruction.id, keys_of(instruction), body_of(context, context.state)));
  }

  MotionResult step(const MotionContext& context) override {
    const nb::gil_scoped_acquire locked;
    const nb::object body = body_of(context, context.state);
    const auto events =
        nb::cast<std::vector<std::pair<std::string, std::string>>>(adapter->attr("step")(body, context.step_s));
    MotionResult result{nb::cast<const Body&>(body).state};
    for (const auto& [id, name] : events) result.events.push_back({id, name});
    return result;
  }

  void abort(const std::string& id) override {
    const nb::gil_scoped_acquire locked;
    adapter->attr("abort")(id);
  }
  [[nodiscard]] Transition transition() const override { return transition_; }

 private:
  static std::string keys_of(const Instruction& instruction) { return instruction.word(own_keys); }

  Transition transition_;
};

class PythonSolver : public InPython<Solver> {
 public:
  using InPython::InPython;

  [[nodiscard]] bool is_needed(const MotionContext& /*context*/, const MotionResult& /*result*/) const override {
    return true;
  }

  void solve(const MotionContext& context, MotionResult& result) override {
    const nb::object body = body_of(context, result.state);
    adapter->attr("solve")(body, context.step_s);
    result.state = nb::cast<const Body&>(body).state;
  }
};

Parameter parameter_of(const YamlNode& node, const Key& key) {
  if (node.is_map() || std::ranges::any_of(node.items, &YamlNode::is_map))
    refuse(node.where, key.name, "values are drawn only in a scenario; give a number");
  if (key.type == KeyType::tuple) {
    vec3 point{};
    for (int axis = 0; axis < std::ssize(node.items); ++axis) point[axis] = node.items[axis].number;
    return point;
  }
  if (key.type == KeyType::path) return std::make_shared<const Recording>(retarget(Bvh::parse(read_file(node.text))));
  return node.kind == YamlNode::Kind::word ? Parameter(node.number) : node.text;
}

Instruction instruction_of(const std::string& json, const std::vector<std::string>& own_motions) {
  YamlNode node = parse_document(json, {std::make_shared<const std::string>("instruction")});
  Instruction made{node["id"].text, node.find("motion") ? node["motion"].text : ""};
  if (YamlNode* children = node.find("instructions"); children != nullptr && made.motion.empty()) {
    for (const YamlNode& child : std::exchange(children->items, {}))
      made.instructions.push_back(instruction_of(to_json(child), own_motions));
  }
  const Key keys = instruction_keys();
  pack_own_instructions(node, own_motions);
  YamlNode list = YamlNode::list({node});
  check_instructions(list, keys["instructions"], made.id);
  node = list.items[0];

  if (node.find("start")) made.start = parsed<Condition>(node["start"], made.id + ".start");
  if (node.find("end")) made.end = parsed<Condition>(node["end"], made.id + ".end");
  if (const YamlNode* actions = node.find("actions")) {
    for (const YamlNode& action : actions->items)
      std::ranges::copy(parsed<Action>(action, made.id + ".actions"), std::back_inserter(made.actions));
  }
  std::vector<Key> parameters = motion_info(node.find(own_keys) ? "" : made.motion).keys;
  parameters.push_back(keys["duration_s"]);
  for (const Key& key : parameters) {
    if (const YamlNode* value = node.find(key.name)) made.parameters[key.name] = parameter_of(*value, key);
  }
  return made;
}

void make_co_simulator(CoSimulator* place, float stature_m,
                       const std::vector<std::pair<std::string, std::array<Triple, 2>>>& props) {
  Avatar avatar{Skeleton({stature_m})};
  for (const auto& [name, position_and_size_m] : props)
    avatar.props.push_back({name, point_of(position_and_size_m[1]), point_of(position_and_size_m[0])});
  new (place) CoSimulator(make_person(avatar));
}

nb::list advance_motion(CoSimulator& own, double step_s) {
  nb::list events;
  for (const MotionEvent& event : own.advance(step_s).events)
    events.append(nb::make_tuple(event.time_s, event.instruction, event.name));
  return events;
}

nb::dict prop_places(const CoSimulator& own) {
  nb::dict places;
  for (const Prop& prop : own.props()) places[prop.name.c_str()] = triple_of(prop.position_m);
  return places;
}

void add_python_unit(CoSimulator& own, const std::vector<std::string>& motions, nb::object adapter, double priority,
                     const std::vector<int>& joints, float transition_s) {
  own.add_unit(motions, std::make_shared<PythonUnit>(std::move(adapter), joints, transition_s), priority);
}

struct Checkpoint {
  std::any saved;
};

}  // namespace

void set_own_motions(StreamOptions& options, const std::vector<std::string>& names, nb::object make_unit) {
  for (const std::string& name : names) {
    if (find_motion(name) != nullptr) throw InputError("motions: '" + name + "' is built in; choose another name");
  }
  const auto add_unit = [make = shared_object(std::move(make_unit))](CoSimulator& person, const std::string& name) {
    const nb::gil_scoped_acquire locked;
    const nb::object made = (*make)(name);
    add_python_unit(person, {name}, made[0], nb::cast<double>(made[1]), nb::cast<std::vector<int>>(made[2]),
                    nb::cast<float>(made[3]));
  };
  options.own_motions = std::make_shared<OwnMotions>(names, add_unit);
}

void bind_co_simulator(nb::module_& module) {
  module.attr("joint_names") = std::vector<std::string>(joint_names.begin(), joint_names.end());
  nb::class_<Body>(module, "Body")
      .def("joints_m", &Body::joints_m)
      .def("turns", &Body::turns)
      .def("turn", &Body::turn)
      .def("reach", &Body::reach)
      .def("palm_m",
           [](const Body& body, bool is_left) {
             return triple_of(body.state.stance.to_world(
                 palm_m(body.skeleton, body.state.posture, is_left ? BodySide::left : BodySide::right)));
           })
      .def("stance",
           [](const Body& body) {
             const Stance& stance = body.state.stance;
             return nb::make_tuple(triple_of(stance.position_m), stance.yaw_rad, stance.speed_mps);
           })
      .def("place", [](Body& body, const Triple& position_m, float yaw_rad, float speed_mps) {
        body.state.stance = {point_of(position_m), yaw_rad, speed_mps, body.state.stance.step_phase};
      });
  const nb::class_<Checkpoint> checkpoint(module, "Checkpoint");
  nb::class_<CoSimulator>(module, "CoSimulator")
      .def("__init__", make_co_simulator)
      .def("add_unit", add_python_unit)
      .def("add_solver",
           [](CoSimulator& own, const std::string& name, nb::object adapter) {
             own.add_solver(name, std::make_shared<PythonSolver>(std::move(adapter)));
           })
      .def("set_priority", &CoSimulator::set_priority)
      .def("assign", [](CoSimulator& own, const std::string& json,
                        const std::vector<std::string>& motions) { own.assign(instruction_of(json, motions)); })
      .def("abort", &CoSimulator::abort)
      .def("notify", &CoSimulator::notify)
      .def("advance", advance_motion)
      .def("time_s", &CoSimulator::time_s)
      .def("time_of", &CoSimulator::time_of)
      .def("body",
           [](const CoSimulator& own) {
             return Body{own.avatar().skeleton, own.state()};
           })
      .def("props", prop_places)
      .def("save", [](const CoSimulator& own) { return Checkpoint{own.save()}; })
      .def("restore", [](CoSimulator& own, const Checkpoint& point) { own.restore(point.saved); });
}

}  // namespace everstreet::python
