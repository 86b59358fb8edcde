#include "app/viewer/viewer.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>

#include "app/console.hpp"
#include "app/viewer/actor_panel.hpp"
#include "app/viewer/cameras.hpp"
#include "app/viewer/factor_panel.hpp"
#include "app/viewer/live_scenario.hpp"
#include "app/viewer/window.hpp"
#include "capture/dataset/stored_view.hpp"
#include "core/error.hpp"
#include "gl/driver/context.hpp"

namespace everstreet::viewer {
namespace {

constexpr const char* key_help =
    "W A S D, Q E   fly; or drive the car that you have taken\n"
    "drag           look round\n"
    "wheel          flying speed, or the height of the bird's eye\n"
    "click          select an object\n"
    "C              next camera: ego, free, follow, above\n"
    "R              next camera of the scenario's rig\n"
    "T              take the selected car, or give it up\n"
    "1 to 9         output; with Shift, on the right half. 0: no split\n"
    "Space, .       pause, step\n"
    "Ctrl+S         save as scenario\n"
    "F12            screenshot\n"
    "H, Esc         this help, quit";

bool begin_pane(const char* name, ImVec2 corner, ImVec2 size, ImGuiWindowFlags more = 0) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(size);
  return ImGui::Begin(name, nullptr,
                      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | more);
}

/// A lens bends a line, so it is drawn in short pieces, but for those out of its reach.
void draw_bent(const Lens& lens, dvec3 from_m, dvec3 to_m, ImVec2 corner, float scale, ImU32 color) {
  constexpr int pieces = 12;
  const auto on_screen = [&](dvec2 pixel) {
    return ImVec2(corner.x + scale * (pixel.x + 0.5), corner.y + scale * (pixel.y + 0.5));
  };
  for (int piece = 0; piece < pieces; ++piece) {
    const dvec3 start_m = glm::mix(from_m, to_m, (piece + 0.0) / pieces);
    const dvec3 end_m = glm::mix(from_m, to_m, (piece + 1.0) / pieces);
    if (!takes_in(lens, start_m) || !takes_in(lens, end_m)) continue;
    const dvec2 start = pixel_of(lens, start_m);
    const dvec2 end = start + pixel_step(lens, start, pixel_of(lens, end_m));
    ImGui::GetWindowDrawList()->AddLine(on_screen(start), on_screen(end), color, 1.5f);
  }
}

void draw_marks(std::span<const Mark> marks, ImVec2 corner, float scale) {
  for (const auto& [left, top, columns, rows, color] : marks) {
    const ImVec2 start(corner.x + scale * left, corner.y + scale * top);
    ImGui::GetWindowDrawList()->AddRectFilled(start, {start.x + scale * columns, start.y + scale * rows},
                                              IM_COL32(color[0], color[1], color[2], 255));
  }
}

void draw_strokes(const Shown& shown, ImVec2 corner, float scale) {
  constexpr double nearest_m = 0.2;
  const View& view = shown.moment.scene.views[0];
  const dmat4 to_camera = camera_from_world(view);
  const auto on_screen = [&](dvec3 point_m, dvec3 other_m) {
    if (point_m.z < nearest_m) point_m = glm::mix(point_m, other_m, (nearest_m - point_m.z) / (other_m.z - point_m.z));
    const dvec2 pixel = pixel_of(view.lens, point_m) + 0.5;
    return ImVec2(corner.x + scale * pixel.x, corner.y + scale * pixel.y);
  };
  for (const Stroke& stroke : shown.strokes) {
    const dvec3 from_m(to_camera * dvec4(stroke.from_m, 1.0));
    const dvec3 to_m(to_camera * dvec4(stroke.to_m, 1.0));
    const ImU32 color = IM_COL32(stroke.color[0], stroke.color[1], stroke.color[2], 220);
    if (!view.lens.is_plain()) {
      draw_bent(view.lens, from_m, to_m, corner, scale, color);
    } else if (std::max(from_m.z, to_m.z) > nearest_m) {
      ImGui::GetWindowDrawList()->AddLine(on_screen(from_m, to_m), on_screen(to_m, from_m), color, 1.5f);
    }
  }
}

class Viewer {
 public:
  explicit Viewer(const ViewArguments& arguments) : player_(arguments, window_.shared_drawing()) {}

  void run() {
    Console console;
    while (window_.begin_frame() && !was_pressed(GLFW_KEY_ESCAPE)) {
      console.check_for_stop();
      if (const std::shared_ptr<const Shown> latest = player_.latest(); latest != shown_) {
        shown_ = latest;
        shown_->texture ? window_.show_texture(*shown_->texture) : window_.upload(shown_->picture);
      }
      if (shown_) {
        take_keys();
        lay_out();
      } else {
        ImGui::GetForegroundDrawList()->AddText({20, 20}, IM_COL32_WHITE, "Building the street...");
      }
      player_.tell(controls_, requests_);
      try {
        window_.end_frame();
      } catch (const RunError& error) {
        player_.post({error.what(), true});
      }
    }
  }

 private:
  static bool was_pressed(int key) { return !ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(key, false); }
  static float held(int key, int opposite) {
    const ImGuiIO& io = ImGui::GetIO();
    return io.KeyCtrl || io.WantTextInput
               ? 0.0f
               : static_cast<float>(io.KeysDown[key]) - static_cast<float>(io.KeysDown[opposite]);
  }

  /// Flight starts from wherever the camera is.
  void use_camera(CameraMode mode) {
    if (std::exchange(controls_.camera, mode) != CameraMode::free)
      controls_.eye = eye_of(shown_->moment.scene.views[0]);
  }

  void toggle_driving() {
    controls_.drives = !controls_.drives && shown_->can_drive;
    if (controls_.drives) controls_.is_paused = false;
    use_camera(controls_.drives ? CameraMode::follow : CameraMode::free);
  }

  void take_screenshot() {
    const std::filesystem::path file = unused_name("everstreet", "png");
    window_.shoot(file);
    player_.post({"Saved " + file.string()});
  }

  void take_keys() {
    constexpr double street_reach_m = 200.0;
    const ImGuiIO& io = ImGui::GetIO();
    if (was_pressed(GLFW_KEY_C))
      use_camera(static_cast<CameraMode>((static_cast<int>(controls_.camera) + 1) % camera_mode_names.size()));
    if (was_pressed(GLFW_KEY_R)) {
      controls_.rig_camera = (controls_.rig_camera + 1) % static_cast<int>(shown_->summary->rig.size());
      use_camera(CameraMode::ego);
      player_.post({"Showing the camera " + shown_->summary->rig[controls_.rig_camera].name});
    }
    if (was_pressed(GLFW_KEY_T)) toggle_driving();
    if (ImGui::IsKeyPressed(GLFW_KEY_F12, false)) take_screenshot();
    shows_help_ ^= was_pressed(GLFW_KEY_H);
    controls_.is_paused = (controls_.is_paused != was_pressed(GLFW_KEY_SPACE)) || was_pressed(GLFW_KEY_PERIOD);
    controls_.steps_asked += was_pressed(GLFW_KEY_PERIOD) ? 1 : 0;
    requests_.saves |= io.KeyCtrl && was_pressed(GLFW_KEY_S);
    for (int digit = 0; digit <= std::ssize(output_names); ++digit) {
      if (was_pressed(GLFW_KEY_0 + digit)) controls_.outputs[io.KeyShift || digit == 0 ? 1 : 0] = digit - 1;
    }
    const dvec3 push(held(GLFW_KEY_W, GLFW_KEY_S), held(GLFW_KEY_A, GLFW_KEY_D), held(GLFW_KEY_E, GLFW_KEY_Q));
    controls_.pedals = controls_.drives ? Pedals{static_cast<float>(push.x), static_cast<float>(push.y)} : Pedals();
    if (!controls_.drives && push != dvec3(0.0)) use_camera(CameraMode::free);
    if (controls_.camera != CameraMode::free) return;
    const double distance_m = controls_.drives ? 0.0 : flying_mps_ * std::min(io.DeltaTime, 0.1f);
    fly(controls_.eye, distance_m * push, shown_->moment.ego.world_from_ego[3],
        shown_->summary->is_street ? street_reach_m : 1e9);
  }

  void take_mouse(ImVec2 corner, float scale) {
    constexpr double turn_rad_per_px = 0.004;
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && (ImGui::IsMouseDragging(0) || ImGui::IsMouseDragging(1))) {
      use_camera(CameraMode::free);
      controls_.eye.yaw_rad -= turn_rad_per_px * io.MouseDelta.x;
      controls_.eye.pitch_rad = std::clamp(controls_.eye.pitch_rad - turn_rad_per_px * io.MouseDelta.y, -1.55, 1.55);
    }
    if (!ImGui::IsItemHovered()) return;
    if (controls_.camera == CameraMode::above)
      controls_.above_m = std::clamp(controls_.above_m * std::pow(0.85, io.MouseWheel), 20.0, 300.0);
    if (controls_.camera != CameraMode::above)
      flying_mps_ = std::clamp(flying_mps_ * std::pow(1.25, io.MouseWheel), 1.0, 300.0);
    if (!ImGui::IsMouseReleased(0) || io.MouseDragMaxDistanceSqr[0] > 25.0f || controls_.drives) return;
    requests_.click = vec2(io.MousePos.x - corner.x, io.MousePos.y - corner.y) / (scale * vec2(shown_->size));
  }

  void draw_picture() {
    const vec2 size_px(shown_->size);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float scale = std::max(0.05f, std::min(room.x / size_px.x, room.y / size_px.y));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(scale * size_px.x, scale * size_px.y);
    const ImVec2 end(corner.x + size.x, corner.y + size.y);
    // The picture's own shape changes a little with its size, which must not feed back.
    const int room_px = static_cast<int>(size.x * ImGui::GetIO().DisplayFramebufferScale.x);
    if (std::abs(room_px - controls_.room_px) > room_px / 12) controls_.room_px = room_px;
    ImDrawList& pen = *ImGui::GetWindowDrawList();
    pen.AddImage(window_.picture_texture(), corner, end);
    ImGui::InvisibleButton("picture", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    take_mouse(corner, scale);
    pen.PushClipRect(corner, end, true);
    draw_marks(shown_->marks, corner, scale);
    draw_strokes(*shown_, corner, scale);
    const std::string text = shown_->inspection + (shows_help_                              ? key_help
                                                   : shown_->can_drive && !controls_.drives ? "T: take the wheel"
                                                                                            : "H: help");
    const ImVec2 text_size = ImGui::CalcTextSize(text.c_str());
    pen.AddRectFilled(corner, {corner.x + text_size.x + 12, corner.y + text_size.y + 12}, IM_COL32(0, 0, 0, 170));
    pen.AddText({corner.x + 6, corner.y + 6}, IM_COL32_WHITE, text.c_str());
    pen.PopClipRect();
  }

  void draw_timeline() {
    if (ImGui::Button(controls_.is_paused ? "Play " : "Pause")) controls_.is_paused = !controls_.is_paused;
    ImGui::SameLine();
    if (ImGui::Button("Step"))
      std::tie(controls_.is_paused, controls_.steps_asked) = std::pair(true, controls_.steps_asked + 1);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(9.0f * ImGui::GetFontSize());
    ImGui::SliderFloat("speed", &controls_.speed, 0.1f, 16.0f, "%.1f x",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    ImGui::Text("  %.1f s, %s", shown_->moment.time_s, shown_->moment.stage_name.c_str());

    const std::vector<StageSpan>& stages = shown_->summary->stages;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(std::max(1.0f, ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight());
    const float px_per_frame = size.x / static_cast<float>(stages.back().first_frame + stages.back().frames);
    if (ImGui::InvisibleButton("timeline", size))
      requests_.frame = static_cast<std::int64_t>(std::max(0.0f, ImGui::GetIO().MousePos.x - corner.x) / px_per_frame);
    ImDrawList& pen = *ImGui::GetWindowDrawList();
    for (const StageSpan& stage : stages) {
      const float left = corner.x + px_per_frame * stage.first_frame;
      pen.AddRectFilled({left, corner.y}, {left + px_per_frame * stage.frames - 2, corner.y + size.y},
                        IM_COL32(45, 70, 110, 255));
      pen.AddText({left + 4, corner.y + 3}, IM_COL32_WHITE, stage.name.c_str());
    }
    const float now = corner.x + std::min(size.x, px_per_frame * shown_->moment.frame);
    pen.AddLine({now, corner.y}, {now, corner.y + size.y}, IM_COL32(255, 230, 60, 255), 2.0f);

    const Notice notice = player_.notice();
    ImGui::PushStyleColor(ImGuiCol_Text, notice.is_error ? IM_COL32(255, 110, 110, 255) : IM_COL32(170, 220, 170, 255));
    ImGui::TextWrapped("%s", notice.text.c_str());
    ImGui::PopStyleColor();
  }

  void draw_view_tab() {
    if (int mode = static_cast<int>(controls_.camera);
        ImGui::Combo("camera", &mode, camera_mode_names.data(), camera_mode_names.size()))
      use_camera(static_cast<CameraMode>(mode));
    std::vector<const char*> names{"none"};
    std::ranges::transform(output_names, std::back_inserter(names), &std::string_view::data);
    ImGui::Combo("output", controls_.outputs.data(), names.data() + 1, output_names.size());
    if (int right = controls_.outputs[1] + 1; ImGui::Combo("right half", &right, names.data(), names.size()))
      controls_.outputs[1] = right - 1;
    for (std::size_t index = 0; index < overlay_names.size(); ++index)
      ImGui::Checkbox(overlay_names[index], &controls_.overlays[index]);
    ImGui::Separator();
    ImGui::Checkbox("Scale down when slow", &controls_.scales_down);
    if (ImGui::Button("Screenshot")) take_screenshot();
    ImGui::Separator();
    ImGui::TextWrapped("%s", shown_->summary->hardware.c_str());
    ImGui::Text("%d x %d in %.0f ms", shown_->size.x, shown_->size.y, shown_->frame_ms);
    if (!shown_->texture) ImGui::TextWrapped("Another device draws the window, so pictures are copied to it.");
    for (const PhaseTime& phase : shown_->phases) ImGui::Text("%7.1f ms  %s", 1e3 * phase.seconds, phase.name.c_str());
  }

  void draw_tabs() {
    const auto tab = [](const char* name, const std::function<void()>& draw) {
      if (!ImGui::BeginTabItem(name)) return false;
      ImGui::BeginChild(name);
      draw();
      ImGui::EndChild();
      ImGui::EndTabItem();
      return true;
    };
    if (!ImGui::BeginTabBar("tabs")) return;
    tab("Factors", [&] { factors_.draw(*shown_, requests_); });
    tab("View", [&] { draw_view_tab(); });
    controls_.shows_actors = tab("Actors", [&] { actors_.draw(shown_->actors); });
    ImGui::EndTabBar();
  }

  void lay_out() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const ImVec2 split(size.x - 360.0f * window_.scale(), size.y - 92.0f * window_.scale());
    if (begin_pane("picture", {0, 0}, split,
                   ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBackground))
      draw_picture();
    ImGui::End();
    if (begin_pane("timeline", {0, split.y}, {split.x, size.y - split.y})) draw_timeline();
    ImGui::End();
    if (begin_pane("tabs", {split.x, 0}, {size.x - split.x, size.y})) draw_tabs();
    ImGui::End();
    const dvec3 eye_m(shown_->moment.scene.views[0].world_from_camera[3]);
    window_.set_title(fmt::format("Everstreet: {}, {} camera at {:.0f}, {:.0f}, {:.0f} m", shown_->summary->name,
                                  camera_mode_names[static_cast<int>(controls_.camera)], eye_m.x, eye_m.y, eye_m.z));
  }

  Window window_;
  Player player_;
  std::shared_ptr<const Shown> shown_;
  Controls controls_;
  Requests requests_;
  FactorPanel factors_;
  ActorPanel actors_;
  double flying_mps_ = 12.0;
  bool shows_help_ = false;
};

}  // namespace

ExitStatus run_viewer(const ViewArguments& arguments) {
  gl::set_software_threads(arguments.hardware.threads);
  Viewer(arguments).run();
  return ExitStatus::success;
}

}  // namespace everstreet::viewer
