#include "app/viewer/window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>
#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "core/error.hpp"

namespace everstreet::viewer {
namespace {

GLuint make_texture() {
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return name;
}

void* texture_id(GLuint name) { return reinterpret_cast<void*>(std::uintptr_t{name}); }

/// Debian packs ImGui's own back ends only as documentation, which small systems leave out.
void draw_lists(const ImDrawData& data, int height_px) {
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  glOrtho(0, data.DisplaySize.x, data.DisplaySize.y, 0, -1, 1);
  for (const GLenum ability : {GL_BLEND, GL_SCISSOR_TEST, GL_TEXTURE_2D}) glEnable(ability);
  for (const GLenum array : {GL_VERTEX_ARRAY, GL_TEXTURE_COORD_ARRAY, GL_COLOR_ARRAY}) glEnableClientState(array);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  const float scale = data.FramebufferScale.x;
  for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImDrawVert* vertices = list->VtxBuffer.Data + command.VtxOffset;
      const ImVec4& clip = command.ClipRect;
      if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) continue;
      glVertexPointer(2, GL_FLOAT, sizeof(ImDrawVert), &vertices->pos);
      glTexCoordPointer(2, GL_FLOAT, sizeof(ImDrawVert), &vertices->uv);
      glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(ImDrawVert), &vertices->col);
      glScissor(scale * clip.x, height_px - scale * clip.w, scale * (clip.z - clip.x), scale * (clip.w - clip.y));
      glBindTexture(GL_TEXTURE_2D, reinterpret_cast<std::uintptr_t>(command.TextureId));
      glDrawElements(GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_SHORT, list->IdxBuffer.Data + command.IdxOffset);
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace

struct Window::Parts {
  Parts() = default;
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() {
    if (ImGui::GetCurrentContext() != nullptr) ImGui::DestroyContext();
    glfwTerminate();
  }

  static Parts& of(GLFWwindow* window) { return *static_cast<Parts*>(glfwGetWindowUserPointer(window)); }

  void listen() {
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* own, int key, int, int action, int) {
      if (key >= 0 && action != GLFW_REPEAT)
        of(own).switches.emplace_back(&ImGui::GetIO().KeysDown[key], action == GLFW_PRESS);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* own, int button, int action, int) {
      if (button < 3) of(own).switches.emplace_back(&ImGui::GetIO().MouseDown[button], action == GLFW_PRESS);
    });
    glfwSetScrollCallback(window, [](GLFWwindow*, double, double up) { ImGui::GetIO().MouseWheel += up; });
    glfwSetCharCallback(window, [](GLFWwindow*, unsigned letter) { ImGui::GetIO().AddInputCharacter(letter); });
    for (const auto& [ours, theirs] : {std::pair(ImGuiKey_Tab, GLFW_KEY_TAB),
                                       {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                       {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                       {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                       {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                       {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                       {ImGuiKey_Escape, GLFW_KEY_ESCAPE}}) {
      ImGui::GetIO().KeyMap[ours] = theirs;
    }
  }

  void offer_drawing() {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    GLFWwindow* hidden = nullptr;
    for (const int minor : {6, 5}) {
      glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
      if (hidden == nullptr) hidden = glfwCreateWindow(1, 1, "", nullptr, window);
    }
    if (hidden == nullptr) return;
    const auto set_current = [hidden](bool is_current) {
      GLFWwindow* const wanted = is_current ? hidden : nullptr;
      if (glfwGetCurrentContext() != wanted) glfwMakeContextCurrent(wanted);
    };
    drawing = {.context = {set_current, glfwGetProcAddress}};
    for (auto& texture : drawing->textures) texture = std::make_shared<unsigned>(make_texture());
    glFinish();
  }

  GLFWwindow* window = nullptr;
  std::optional<SharedDrawing> drawing;
  GLuint uploaded = 0;
  GLuint picture = 0;
  float scale = 1.0f;
  double time_s = 0.0;
  std::string title;
  std::filesystem::path screenshot;
  /// Presses and releases, passed on one a frame, so that none is lost however slow the frames are.
  std::deque<std::pair<bool*, bool>> switches;
};

Window::Window() : parts_(std::make_unique<Parts>()) {
  if (glfwInit() == GLFW_TRUE) {
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    parts_->window = glfwCreateWindow(1320, 640, "Everstreet", nullptr, nullptr);
  }
  if (parts_->window == nullptr) {
    const char* reason = "";
    glfwGetError(&reason);
    throw RunError(
        fmt::format("no window can be opened ({}); `everstreet preview` needs none", reason == nullptr ? "" : reason));
  }
  glfwMakeContextCurrent(parts_->window);
  glfwSwapInterval(1);
  glfwSetWindowSizeLimits(parts_->window, 640, 360, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  ImGui::CreateContext();
  parts_->listen();

  // Where the window counts in points and not in pixels, ImGui's frame is scaled already.
  int window_px = 0;
  int buffer_px = 0;
  glfwGetWindowSize(parts_->window, &window_px, nullptr);
  glfwGetFramebufferSize(parts_->window, &buffer_px, nullptr);
  glfwGetWindowContentScale(parts_->window, &parts_->scale, nullptr);
  parts_->scale = std::max(1.0f, parts_->scale * window_px / buffer_px);
  ImGui::GetStyle().ScaleAllSizes(parts_->scale);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  ImFontConfig font;
  font.SizePixels = 13.0f * parts_->scale;
  io.Fonts->AddFontDefault(&font);
  unsigned char* texels = nullptr;
  int width = 0;
  int height = 0;
  io.Fonts->GetTexDataAsRGBA32(&texels, &width, &height);
  io.Fonts->SetTexID(texture_id(make_texture()));
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
  parts_->uploaded = make_texture();
  parts_->offer_drawing();
}

Window::~Window() = default;

bool Window::begin_frame() {
  Parts& parts = *parts_;
  ImGuiIO& io = ImGui::GetIO();
  // An idle window is redrawn seldom, since on software OpenGL it takes its time from the pictures.
  const bool is_busy = !parts.switches.empty() || std::ranges::count(io.KeysDown, true) > 0 || ImGui::IsAnyMouseDown();
  glfwWaitEventsTimeout(is_busy ? 0.015 : 0.25);
  if (!parts.switches.empty()) {
    *parts.switches.front().first = parts.switches.front().second;
    parts.switches.pop_front();
  }
  io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
  io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
  int width = 0;
  int height = 0;
  int buffer_px = 0;
  double column = 0.0;
  double row = 0.0;
  glfwGetWindowSize(parts.window, &width, &height);
  glfwGetFramebufferSize(parts.window, &buffer_px, nullptr);
  glfwGetCursorPos(parts.window, &column, &row);
  io.DisplaySize = ImVec2(width, height);
  io.DisplayFramebufferScale.x = io.DisplayFramebufferScale.y = static_cast<float>(buffer_px) / std::max(1, width);
  io.MousePos = ImVec2(column, row);
  const double now_s = glfwGetTime();
  io.DeltaTime = std::max(1e-4, now_s - std::exchange(parts.time_s, now_s));
  if (glfwWindowShouldClose(parts.window) == GLFW_TRUE) return false;
  ImGui::NewFrame();
  return true;
}

void Window::end_frame() {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(parts_->window, &width, &height);
  glViewport(0, 0, width, height);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui::Render();
  draw_lists(*ImGui::GetDrawData(), height);
  if (!parts_->screenshot.empty()) {
    std::vector<std::uint8_t> samples(std::size_t{3} * width * height);
    for (int row = 0; row < height; ++row)
      glReadPixels(0, height - 1 - row, width, 1, GL_RGB, GL_UNSIGNED_BYTE, &samples[std::size_t{3} * width * row]);
    RgbImage(width, height, samples).save(std::exchange(parts_->screenshot, {}));
  }
  glfwSwapBuffers(parts_->window);
  glFinish();  // So that the picture's texture is free once it has been replaced.
}

void Window::set_title(const std::string& title) {
  if (std::exchange(parts_->title, title) != title) glfwSetWindowTitle(parts_->window, title.c_str());
}

void Window::wake() { glfwPostEmptyEvent(); }

const SharedDrawing* Window::shared_drawing() const { return parts_->drawing ? &*parts_->drawing : nullptr; }

void Window::show_texture(unsigned texture) { parts_->picture = texture; }

void Window::upload(const RgbImage& picture) {
  show_texture(parts_->uploaded);
  glBindTexture(GL_TEXTURE_2D, parts_->picture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, picture.width(), picture.height(), 0, GL_RGB, GL_UNSIGNED_BYTE,
               picture.samples().data());
}

void* Window::picture_texture() const { return texture_id(parts_->picture); }
float Window::scale() const { return parts_->scale; }
void Window::shoot(std::filesystem::path file) { parts_->screenshot = std::move(file); }

}  // namespace everstreet::viewer
