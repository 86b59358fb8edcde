// What must hold of the parsers for any bytes at all. The fuzzers and the seeded tests both check it.
#pragma once

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/art/clips/recording.hpp"
#include "scene/scenario/script/condition.hpp"

namespace everstreet::motion {

/// Both return whether the text was accepted. Anything but a refusal by InputError escapes.
inline bool check_condition_text(std::string_view text) {
  try {
    EVERSTREET_ASSERT(!Action::parse(text).empty());
  } catch (const InputError&) {
  }
  Condition condition;
  try {
    condition = Condition::parse(text);
  } catch (const InputError&) {
    return false;
  }
  EVERSTREET_ASSERT(condition.holds([](const Condition&) { return true; }));
  EVERSTREET_ASSERT(!condition.holds([](const Condition&) { return false; }));
  for (const Condition* term : condition.events())
    EVERSTREET_ASSERT(term->delay_s >= 0.0 && is_condition_word(term->id));
  const std::string printed = condition.text();
  EVERSTREET_ASSERT(printed.size() > max_condition_bytes || Condition::parse(printed) == condition);
  return true;
}

inline bool check_bvh_text(std::string_view text) {
  Recording recording;
  try {
    recording = retarget(Bvh::parse(text));
  } catch (const InputError&) {
    return false;
  }
  for (const double share : {-1.0, 0.0, 0.37, 1.0, 2.0}) {
    const Recording::Sample sample = recording.at(share * recording.duration_s());
    EVERSTREET_ASSERT(std::isfinite(glm::length(sample.position_m) + sample.yaw_rad + sample.posture.shift_m.z));
    EVERSTREET_ASSERT(sample.swing[0] < 1.0f && sample.swing[1] < 1.0f);
    for (const quat turn : sample.posture.turns.values) EVERSTREET_ASSERT(std::fabs(glm::length(turn) - 1.0f) < 1e-3f);
  }
  return true;
}

/// With a few bytes changed, dropped or repeated.
inline std::string damaged(std::string text, Random& random) {
  constexpr std::string_view telling = "(){}:+-&|.e09 \n";
  for (int left = random.integer(1, 3); left > 0 && !text.empty(); --left) {
    const auto at = static_cast<std::size_t>(random.integer(0, static_cast<int>(text.size()) - 1));
    const auto length = static_cast<std::size_t>(random.integer(1, 8));
    switch (random.integer(0, 3)) {
      case 0: text[at] = static_cast<char>(random.bits()); break;
      case 1: text[at] = random.pick(telling); break;
      case 2: text.erase(at, length); break;
      default: text.insert(at, text.substr(at, length));
    }
  }
  return text;
}

}  // namespace everstreet::motion
