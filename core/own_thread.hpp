// A thread that runs jobs in order, for what must stay on one: an OpenGL context, a CUDA device, an OpenMP team.
#pragma once

#include <functional>
#include <future>
#include <memory>

namespace everstreet {

/// None of those survives a fork. So in a fork of a process that has had one, making or using one throws RunError.
class OwnThread {
 public:
  OwnThread();
  OwnThread(const OwnThread&) = delete;
  OwnThread& operator=(const OwnThread&) = delete;
  /// Finishes its jobs first.
  ~OwnThread();

  /// Whether this process is such a fork, in which what the jobs have made must be left alone.
  [[nodiscard]] static bool is_orphaned();
  static void refuse_if_orphaned();

  template <class Job>
  auto run(Job job) {
    auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
    auto result = task->get_future();
    push([task] { (*task)(); });
    return result;
  }

 private:
  void push(std::function<void()> job);

  struct Queue;
  std::unique_ptr<Queue> queue_;
};

}  // namespace everstreet
