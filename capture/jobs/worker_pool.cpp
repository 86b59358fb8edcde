#include "capture/jobs/worker_pool.hpp"

#include "core/parallel.hpp"

namespace everstreet {

WorkerPool::WorkerPool(int threads) {
  try {
    for (int thread = 0; thread < threads; ++thread) threads_.emplace_back([this] { work(); });
  } catch (...) {
    close();
    throw;
  }
}

WorkerPool::~WorkerPool() { close(); }

void WorkerPool::close() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void WorkerPool::submit(std::function<void()> job) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return waiting_.size() < queue_limit; });
  if (failure_) std::rethrow_exception(failure_);
  waiting_.push_back(std::move(job));
  changed_.notify_all();
}

void WorkerPool::finish() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return waiting_.empty() && running_ == 0; });
  if (failure_) std::rethrow_exception(failure_);
}

void WorkerPool::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
    if (closed_) return;
    std::function<void()> job = std::move(waiting_.front());
    waiting_.pop_front();
    ++running_;
    changed_.notify_all();

    lock.unlock();
    std::exception_ptr failure;
    try {
      job();
    } catch (...) {
      failure = std::current_exception();
    }
    job = nullptr;
    lock.lock();

    --running_;
    if (failure && !failure_) failure_ = failure;
    // A waiting job may hold a frame's slot, for which the producer would wait for ever.
    if (failure_) waiting_.clear();
    changed_.notify_all();
  }
}

int encoder_count(int threads) { return threads > 0 ? threads : available_cores(); }

}  // namespace everstreet
