// How a long job tells its caller where it stands, and how the caller stops it.
#pragma once

#include <cstdint>
#include <string_view>

namespace everstreet {

/// Called on the thread that started the job. This base class is silent and never stops it.
class RunObserver {
 public:
  virtual ~RunObserver() = default;

  virtual void note(std::string_view /*message*/) {}
  /// In frames. The first call gives those that were done before the job began.
  virtual void progress(std::int64_t /*done*/, std::int64_t /*total*/) {}
  /// Called often, also on the thread that simulates. Throw from it to stop the job; the exception passes through once
  /// the job has tidied up.
  virtual void check_for_stop() {}
};

}  // namespace everstreet
