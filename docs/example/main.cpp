// Prints how far away the middle of each frame's bottom row is, and then how fast a car goes that is braked.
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

  everstreet::ClosedLoop drive(options);
  const double before_mps = drive.status().speed_mps;
  drive.step(everstreet::DriveAction{0.0, -2.0});
  std::cout << before_mps << " " << drive.status().speed_mps << "\n";
}
