// Comparisons that can only be made on the user's own hardware.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "sim/agents/backend.hpp"

namespace everstreet {

enum class Verdict : std::uint8_t { passed, failed, skipped };

struct SelfCheck {
  std::string name;
  Verdict verdict = Verdict::skipped;
  std::string detail;  ///< What was measured, or why it failed or could not run.
};

/// Reports each check as it ends. One that throws has failed, and the rest still run. Software OpenGL takes minutes to
/// build every shader, and does so only with `every_shader`.
void run_self_checks(const Hardware& hardware, bool every_shader, const std::function<void(const SelfCheck&)>& report);

}  // namespace everstreet
