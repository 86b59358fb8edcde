// Plays a scenario on the frame stream, on a thread of its own, so that the window never waits for a picture.
#pragma once

#include <mutex>
#include <thread>

#include "app/view_command.hpp"
#include "app/viewer/exchange.hpp"

namespace everstreet::viewer {

/// What is to be done once.
struct Requests {
  std::map<std::string, std::string> changes;  ///< Values by their dotted paths within a stage.
  bool changes_every_stage = false;
  std::optional<std::int64_t> frame;  ///< To jump to.
  bool saves = false;
};

struct Notice {
  std::string text;
  bool is_error = false;
};

class Player {
 public:
  explicit Player(ViewArguments arguments);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  /// Hands over the controls, and takes the requests out.
  void tell(const Controls& controls, Requests& requests);
  /// Null until the first picture. Throws what has stopped the player before that.
  std::shared_ptr<const Shown> latest();

  void post(Notice notice);
  Notice notice();

 private:
  void run(const std::stop_token& stop, const ViewArguments& arguments);

  std::mutex mutex_;
  Controls controls_;
  Requests requests_;
  std::shared_ptr<const Shown> shown_;
  Notice notice_;
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace everstreet::viewer
