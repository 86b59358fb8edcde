#include "app/viewer/actor_panel.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <algorithm>

namespace everstreet::viewer {
namespace {

void draw_gantt(const ShownActor& actor, double now_s, double at_s) {
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  const float width = ImGui::GetContentRegionAvail().x;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const auto column_at = [&](double time_s) { return corner.x + width * static_cast<float>(time_s / now_s); };
  for (const motion::TaskRecord& task : actor.timeline) {
    const float top = ImGui::GetCursorScreenPos().y;
    if (task.start_s) {
      pen.AddRectFilled({column_at(*task.start_s), top},
                        {column_at(task.end_s.value_or(now_s)) + 1, top + ImGui::GetFontSize()},
                        task.end_s ? IM_COL32(60, 90, 150, 255) : IM_COL32(40, 130, 70, 255));
    }
    const std::string text = fmt::format("{}{}: {}{}", task.parent.empty() ? "" : "  ", task.id, task.motion,
                                         task.start_s || task.end_s ? "" : " (waiting)");
    ImGui::TextUnformatted(text.c_str());
  }
  pen.AddLine({column_at(at_s), corner.y}, {column_at(at_s), ImGui::GetCursorScreenPos().y},
              IM_COL32(255, 230, 60, 255));
}

/// From ahead and to the right. Bones that this part has turned are yellow.
void draw_figure(const Skeleton& skeleton, const motion::PartRecord& part, const Posture* below) {
  const float height = 9.0f * ImGui::GetFontSize();
  ImGui::BeginGroup();
  ImGui::TextUnformatted(part.name.c_str());
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({0.62f * height, height});
  ImGui::EndGroup();
  const PerJoint<JointFrame> frames = joint_frames(skeleton, part.state.posture);
  const auto on_screen = [&](vec3 point_m) {
    return ImVec2(corner.x + height * (0.3f + 0.43f * point_m.x + 0.25f * point_m.y),
                  corner.y + height * (1.0f - 0.5f * point_m.z));
  };
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  const auto color_of = [&](Joint joint) {
    const bool has_turned =
        below != nullptr && std::abs(glm::dot(below->turns[joint], part.state.posture.turns[joint])) < 0.9999f;
    return has_turned ? IM_COL32(255, 230, 60, 255) : IM_COL32(200, 200, 200, 255);
  };
  for (int index = 1; index < joint_count; ++index) {
    const auto joint = static_cast<Joint>(index);
    pen.AddLine(on_screen(frames[parent_of(joint)].position_m), on_screen(frames[joint].position_m),
                color_of(parent_of(joint)), 2.0f);
  }
  const JointFrame& head = frames[Joint::head];
  pen.AddCircle(on_screen(head.position_m + head.turn * vec3(0.02f, 0.0f, 0.09f)), 0.05f * height,
                color_of(Joint::head));
}

}  // namespace

void ActorPanel::draw(const std::vector<ShownActor>& actors) {
  if (actors.empty()) return ImGui::TextWrapped("No scripted actor is present. Try `everstreet view jaywalker`.");
  if (chosen_ < 0 || chosen_ >= std::ssize(actors)) chosen_ = static_cast<int>(actors.size()) - 1;
  for (int index = 0; index < std::ssize(actors); ++index) {
    ImGui::PushID(index);
    ImGui::RadioButton(actors[index].name.c_str(), &chosen_, index);
    ImGui::PopID();
  }
  const ShownActor& actor = actors[chosen_];
  if (actor.record.empty()) return;
  const double first_s = actor.record.front().time_s;
  const double now_s = actor.record.back().time_s;
  double at_s = std::clamp(scrubbed_s_.value_or(now_s), first_s, now_s);
  ImGui::SetNextItemWidth(-1.0f);
  if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &at_s, &first_s, &now_s, "%.2f s"))
    scrubbed_s_ = at_s < now_s ? std::optional(at_s) : std::nullopt;
  draw_gantt(actor, now_s, at_s);

  const motion::FrameRecord& frame =
      *std::ranges::lower_bound(actor.record, std::min(at_s, now_s), {}, &motion::FrameRecord::time_s);
  ImGui::Separator();
  // A vehicle's co-simulator has no solver for feet, and no posture to show.
  const bool is_person = std::ranges::count(frame.parts, "feet", &motion::PartRecord::name) > 0;
  for (std::size_t index = 0; is_person && index < frame.parts.size(); ++index) {
    if (index % 4 != 0) ImGui::SameLine();
    draw_figure(actor.avatar.skeleton, frame.parts[index],
                index == 0 ? nullptr : &frame.parts[index - 1].state.posture);
  }
  ImGui::Text("%.2f m/s", frame.state.stance.speed_mps);
  for (const motion::MotionEvent& event : frame.events)
    ImGui::Text("%s:%s", event.instruction.c_str(), event.name.c_str());
}

}  // namespace everstreet::viewer
