#include "sim/motion/solvers/solvers.hpp"

namespace everstreet::motion {
namespace {

class CoastingSolver : public Solver {
 public:
  explicit CoastingSolver(float braking_mps2) : braking_mps2_(braking_mps2) {}

  [[nodiscard]] bool is_needed(const MotionContext& context, const MotionResult& result) const override {
    const Stance& stance = result.state.stance;
    return stance.speed_mps > 0.0f && stance.position_m == context.before.stance.position_m;
  }

  void solve(const MotionContext& context, MotionResult& result) override {
    Stance& stance = result.state.stance;
    stance.speed_mps = math::max(0.0f, stance.speed_mps - braking_mps2_ * context.step_s);
    stance.position_m = stance.to_world({stance.speed_mps * context.step_s, 0.0f, 0.0f});
  }

 private:
  float braking_mps2_;
};

}  // namespace

std::shared_ptr<Solver> make_coasting_solver(float braking_mps2) {
  return std::make_shared<CoastingSolver>(braking_mps2);
}

}  // namespace everstreet::motion
