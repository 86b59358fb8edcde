// Finds which of the frames that earlier runs left may be kept.
#pragma once

#include "capture/dataset/share.hpp"
#include "capture/generate/sync_log.hpp"
#include "capture/jobs/run_observer.hpp"

namespace everstreet {

/// A frame is kept if all its files are there, the page's too, and are sound: `log` speaks for them, or else they are
/// read and pass their checksums. What is kept is added to `log`.
Share resume_share(const std::filesystem::path& folder, std::vector<SequenceRange> ranges, SyncLog& log, int threads,
                   RunObserver& observer);

}  // namespace everstreet
