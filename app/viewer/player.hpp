// Plays a scenario on the frame stream, on a thread of its own, so that the window never waits for a picture.
#pragma once

#include <mutex>
#include <thread>

#include "app/view_command.hpp"
#include "app/viewer/exchange.hpp"
#include "app/viewer/window.hpp"

namespace everstreet::viewer {

/// What is to be done once.
struct Requests {
  std::map<std::string, std::string> changes;  ///< Values by their dotted paths within a stage.
  bool changes_every_stage = false;
  std::optional<std::int64_t> frame;  ///< To jump to.
  bool saves = false;
  std::optional<vec2> click;  ///< From 0 to 1 across the picture and down it.
};

struct Notice {
  std::string text;
  bool is_error = false;
};

class Player {
 public:
  Player(ViewArguments arguments, const SharedDrawing* drawing);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  /// Hands over the controls, and takes the requests out. It selects what the last click has been found to hit.
  void tell(Controls& controls, Requests& requests);
  /// Null until the first picture. Throws what has stopped the player before that.
  std::shared_ptr<const Shown> latest();

  void post(Notice notice);
  Notice notice();

 private:
  void run(const std::stop_token& stop, const ViewArguments& arguments, const SharedDrawing* drawing);

  std::mutex mutex_;
  Controls controls_;
  Requests requests_;
  std::shared_ptr<const Shown> shown_;
  std::optional<std::uint64_t> clicked_;
  Notice notice_;
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace everstreet::viewer
