// Jobs that run on several threads and end in order on one, with only a few in hand at a time.
#pragma once

#include <deque>
#include <functional>
#include <future>

#include "capture/jobs/worker_pool.hpp"

namespace everstreet {

class OrderedJobs {
 public:
  /// What is left of a job to do in order, on the thread that submitted it. It may be empty.
  using Ending = std::function<void()>;

  /// 0 is every core.
  explicit OrderedJobs(int threads);

  /// Both of these run the endings that are due, and throw what a job or an ending threw.
  void submit(std::function<Ending()> job);
  void finish();

 private:
  void end_oldest();

  std::size_t threads_;
  std::deque<std::future<Ending>> in_hand_;
  WorkerPool pool_;
};

}  // namespace everstreet
