// Threads behind a short queue, so that a slow consumer slows its producer and nothing piles up.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace everstreet {

/// Once a job has thrown, the waiting jobs are dropped, and submit and finish throw its exception.
class WorkerPool {
 public:
  explicit WorkerPool(int threads);
  /// Drops the waiting jobs and lets the running ones end.
  ~WorkerPool();

  /// Waits while `queue_limit` jobs are waiting already.
  void submit(std::function<void()> job);
  static constexpr std::size_t queue_limit = 1;

  /// Waits until every job has ended and been destroyed.
  void finish();

 private:
  void work();
  void close();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> waiting_;
  int running_ = 0;
  bool closed_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

/// How many encoders to start when the user allows `threads`, where 0 is every core.
int encoder_count(int threads);

}  // namespace everstreet
