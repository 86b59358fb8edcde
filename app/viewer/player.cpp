#include "app/viewer/player.hpp"

#include <fmt/core.h>

#include "app/viewer/live_scenario.hpp"
#include "app/viewer/playback.hpp"
#include "core/error.hpp"

namespace everstreet::viewer {

Player::Player(ViewArguments arguments, const SharedDrawing* drawing)
    : thread_([this, drawing, own = std::move(arguments)](const std::stop_token& stop) {
        try {
          run(stop, own, drawing);
        } catch (...) {
          const std::scoped_lock lock(mutex_);
          failure_ = std::current_exception();
        }
      }) {}

void Player::tell(Controls& controls, Requests& requests) {
  const std::scoped_lock lock(mutex_);
  if (clicked_) controls.selected = *std::exchange(clicked_, std::nullopt);
  controls_ = controls;
  if (requests.click) requests_.click = std::exchange(requests.click, std::nullopt);
  for (auto& [path, value] : std::exchange(requests.changes, {})) requests_.changes[path] = std::move(value);
  requests_.changes_every_stage = requests.changes_every_stage;
  if (requests.frame) requests_.frame = std::exchange(requests.frame, std::nullopt);
  requests_.saves |= std::exchange(requests.saves, false);
}

std::shared_ptr<const Shown> Player::latest() {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  return shown_;
}

void Player::post(Notice notice) {
  fmt::print(stderr, "{}{}\n", notice.is_error ? "error: " : "", notice.text);
  const std::scoped_lock lock(mutex_);
  notice_ = std::move(notice);
}

Notice Player::notice() {
  const std::scoped_lock lock(mutex_);
  return notice_;
}

void Player::run(const std::stop_token& stop, const ViewArguments& arguments, const SharedDrawing* drawing) {
  LiveScenario scenario(arguments.scenario, arguments.edits);
  auto playback = std::make_unique<Playback>(scenario.get(), arguments, drawing, stop);
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    const Controls controls = controls_;
    const Requests requests = std::exchange(requests_, {.changes_every_stage = requests_.changes_every_stage});
    const std::shared_ptr<const Shown> last = shown_;
    lock.unlock();
    try {
      if (requests.click) {
        const std::uint64_t id = playback->object_at(*requests.click);
        const std::scoped_lock guard(mutex_);
        clicked_ = id;
        Window::wake();
      }
      if (last && scenario.reload_if_written()) {
        playback = std::make_unique<Playback>(scenario.get(), arguments, drawing, stop);
        playback->jump_to(last->moment.frame);
        post({"Reloaded " + arguments.scenario});
      }
      if (last && !requests.changes.empty()) {
        const std::string split = arguments.split.empty() ? "" : "splits." + arguments.split + ".";
        const std::string owner =
            split + (requests.changes_every_stage ? "overrides." : "stages." + last->moment.stage_name + ".");
        std::map<std::string, std::string> changes;
        for (const auto& [path, value] : requests.changes) changes[owner + path] = value;
        scenario.change(changes);
        playback->retune(scenario.get());
      }
      if (requests.saves) post({"Saved " + scenario.save().string()});
      if (requests.frame) playback->jump_to(*requests.frame);
      if (std::shared_ptr<const Shown> shown = playback->show(controls)) {
        lock.lock();
        shown_ = std::move(shown);
        Window::wake();
      } else {
        std::this_thread::sleep_for(std::chrono::milliseconds(4));
      }
    } catch (const std::runtime_error& error) {
      if (!last || stop.stop_requested()) throw;
      if (notice().text != error.what()) post({error.what(), true});
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
  }
}

}  // namespace everstreet::viewer
