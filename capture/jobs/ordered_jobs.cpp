#include "capture/jobs/ordered_jobs.hpp"

#include "core/parallel.hpp"

namespace everstreet {

OrderedJobs::OrderedJobs(int threads)
    : threads_(threads > 0 ? threads : available_cores()), pool_(static_cast<int>(threads_)) {}

void OrderedJobs::submit(std::function<Ending()> job) {
  if (in_hand_.size() >= 2 * threads_) end_oldest();
  const auto task = std::make_shared<std::packaged_task<Ending()>>(std::move(job));
  in_hand_.push_back(task->get_future());
  pool_.submit([task] { (*task)(); });
}

void OrderedJobs::finish() {
  while (!in_hand_.empty()) end_oldest();
}

void OrderedJobs::end_oldest() {
  std::future<Ending> oldest = std::move(in_hand_.front());
  in_hand_.pop_front();
  if (const Ending ending = oldest.get()) ending();
}

}  // namespace everstreet
