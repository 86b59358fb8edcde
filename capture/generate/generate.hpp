// Writes a scenario's dataset, or what is missing from it.
#pragma once

#include <filesystem>

#include "capture/dataset/share.hpp"
#include "capture/files/json_text.hpp"
#include "capture/jobs/run_observer.hpp"
#include "capture/stream/frame_stream.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {

struct GenerateSettings {
  std::filesystem::path folder;
  Shard shard;
  Hardware hardware;
  std::optional<std::int64_t> only_first;  ///< For a benchmark: that many frames of the first sequence, and no others.
};

struct RunReport {
  StreamInfo stream;
  Shard shard;
  int threads = 0;
  std::int64_t frames_written = 0;
  std::int64_t frames_kept = 0;     ///< Those of the shard that were there already.
  std::int64_t frames_checked = 0;  ///< Those that were read, since no sync had made sure of them.
  double seconds = 0.0;
  double first_frame_s = 0.0;        ///< Until the first frame was drawn.
  std::string outcome = "complete";  ///< Or what stopped the run.

  /// To disk, from the first frame on; 0 for a run too short to tell.
  [[nodiscard]] double frames_per_s() const;
  /// As recorded under runs/.
  [[nodiscard]] JsonObject json() const;
};

/// Throws the InputError that generate_dataset would for the scenario's files or the folder. It opens no device.
void check_can_generate(const Scenario& scenario, const std::filesystem::path& folder);

/// Throws InputError before anything is written. After any other exception the folder holds only whole frames.
RunReport generate_dataset(const Scenario& scenario, const GenerateSettings& settings, RunObserver& observer);

}  // namespace everstreet
