// Prints how far away the middle of each frame's bottom row is.
#include <everstreet/stream.hpp>
#include <iostream>

int main() {
  everstreet::StreamOptions options;
  options.scenario = "demo";
  options.stage_frames = 1;
  everstreet::Stream stream(options);
  while (const std::optional<everstreet::StreamFrame> frame = stream.next()) {
    const everstreet::StreamView& view = frame->views[0];
    std::cout << frame->index << " " << view.depth_m[view.depth_m.size() - view.width / 2] << "\n";
  }
}
