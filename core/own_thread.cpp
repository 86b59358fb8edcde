#include "core/own_thread.hpp"

#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <thread>

#include "core/error.hpp"

namespace everstreet {

struct OwnThread::Queue {
  void work(const std::stop_token& stop) {
    for (std::unique_lock lock(mutex); has_job.wait(lock, stop, [this] { return !jobs.empty(); }); lock.lock()) {
      const std::function<void()> job = std::move(jobs.front());
      jobs.pop_front();
      lock.unlock();
      job();
    }
  }

  std::mutex mutex;
  std::condition_variable_any has_job;
  std::deque<std::function<void()>> jobs;
  std::jthread thread{[this](const std::stop_token& stop) { work(stop); }};
};

OwnThread::OwnThread() {
  refuse_if_orphaned();
  queue_ = std::make_unique<Queue>();
}

OwnThread::~OwnThread() {
  if (is_orphaned()) std::ignore = queue_.release();
}

bool OwnThread::is_orphaned() {
  static const pid_t first_user = ::getpid();
  return ::getpid() != first_user;
}

void OwnThread::refuse_if_orphaned() {
  if (!is_orphaned()) return;
  throw RunError(
      "this process was forked from one that had started Everstreet, and OpenGL, CUDA and OpenMP do not survive a "
      "fork; start workers with 'spawn'");
}

void OwnThread::push(std::function<void()> job) {
  refuse_if_orphaned();
  const std::scoped_lock lock(queue_->mutex);
  queue_->jobs.push_back(std::move(job));
  queue_->has_job.notify_one();
}

}  // namespace everstreet
