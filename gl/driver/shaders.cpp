#include "gl/driver/shaders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ranges>
#include <set>
#include <span>

#include "core/embedded_file.hpp"
#include "core/error.hpp"
#include "scene/art/materials/palettes.hpp"
#include "scene/art/materials/surfaces/surfaces.hpp"
#include "scene/types/cabin.hpp"
#include "scene/types/material_maps.hpp"
#include "scene/types/view_capture.hpp"

namespace everstreet {
std::span<const EmbeddedFile> shader_files();
}

namespace everstreet::gl {
namespace {

/// What `#include "constants.glsl"` stands for: the facts that scene/ defines.
std::string scene_constants() {
  std::string text;
  const auto whole = [&](const char* name, auto value) {
    text += fmt::format("const uint {} = {}u;\n", name, static_cast<unsigned>(value));
  };
  whole("finish_standard", Finish::standard);
  whole("finish_clear_coat", Finish::clear_coat);
  whole("finish_glass", Finish::glass);
  whole("finish_window", Finish::window);
  whole("finish_foliage", Finish::foliage);
  whole("finish_road", Finish::road);
  whole("finish_road_paint", Finish::road_paint);
  whole("finish_twigs", Finish::twigs);
  whole("wrap_repeat", Wrap::repeat);
  whole("wrap_mirror", Wrap::mirror);
  whole("class_sky", ClassId::sky);
  whole("class_building", ClassId::building);
  whole("class_road", ClassId::road);
  whole("class_road_marking", ClassId::road_marking);
  whole("class_sidewalk", ClassId::sidewalk);
  whole("class_terrain", ClassId::terrain);
  whole("class_traffic_sign", ClassId::traffic_sign);
  whole("class_car", ClassId::car);
  whole("class_truck", ClassId::truck);
  whole("class_bus", ClassId::bus);
  whole("class_train", ClassId::train);
  whole("class_person", ClassId::person);
  whole("class_rider", ClassId::rider);
  whole("lamp_head", Lamp::head);
  whole("lamp_tail", Lamp::tail);
  whole("lamp_brake", Lamp::brake);
  whole("asphalt_layer", 2 * static_cast<int>(Surface::asphalt));
  whole("concrete_layer", 2 * static_cast<int>(Surface::concrete));
  for (std::size_t output = 0; output < output_specs.size(); ++output) {
    whole(fmt::format("output_{}", output_specs.at(output).name).c_str(), output);
  }
  whole("occupants_off", occupants_off);
  text += fmt::format("const float cabin_row_m = {:f}, cabin_step_m = {:f};\n", Cabin::row_m, Cabin::step_m);
  text += fmt::format("const float cabin_row_code_m = {:f}, cabin_step_code_m = {:f};\n", Cabin::row_code_m,
                      Cabin::step_code_m);
  whole("keypoint_count", keypoint_count);
  whole("palette_size", palette_size);
  whole("layer_size", surface_map_size);
  return text;
}

/// GLSL's #line takes a number in place of a file's name. It is 1 more than the file's index, and 0 for our own text.
void append_expanded(const std::string& path, std::set<std::string>& included, std::string& source) {
  if (!included.insert(path).second) return;
  if (path == "constants.glsl") {
    source += "#line 1 0\n" + scene_constants();
    return;
  }
  const std::span<const EmbeddedFile> files = shader_files();
  const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
  EVERSTREET_ASSERT(file != files.end());
  const auto mark_line = [&](int number) { source += fmt::format("#line {} {}\n", number, file - files.begin() + 1); };
  constexpr std::string_view directive = "#include \"";
  mark_line(1);
  std::string_view rest = file->text;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.starts_with(directive)) {
      append_expanded(std::string(line.substr(directive.size(), line.rfind('"') - directive.size())), included, source);
      mark_line(number + 1);
    } else {
      source.append(line).push_back('\n');
    }
  }
}

}  // namespace

Object build_program(ShaderVariant variant, bool is_wide) {
  if (is_wide) variant.defines.emplace_back("WIDE");
  Object program(ObjectKind::program, glCreateProgram());
  std::vector<Object> stages;
  for (const std::string& file : variant.files()) {
    const GLenum stage = file.ends_with(".comp")   ? GL_COMPUTE_SHADER
                         : file.ends_with(".vert") ? GL_VERTEX_SHADER
                                                   : GL_FRAGMENT_SHADER;
    const GLuint shader = stages.emplace_back(ObjectKind::shader, glCreateShader(stage)).name();
    const std::string source = shader_source(file, variant.defines);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program.name(), shader);
  }
  glLinkProgram(program.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);

  std::string log;
  const auto add_log = [&](auto get_log, GLuint name) {
    std::array<char, 2000> text{};
    get_log(name, text.size(), nullptr, text.data());
    log += text.data();
  };
  for (const Object& stage : stages) {
    add_log(glGetShaderInfoLog, stage.name());
    glDetachShader(program.name(), stage.name());
  }
  add_log(glGetProgramInfoLog, program.name());
  if (linked == GL_FALSE)
    throw RunError(fmt::format("the OpenGL driver refuses the shader {}:\n{}", variant.name, with_file_names(log)));
  return program;
}

// A message starts as "3:17(5): error" on Mesa, "3(17) : error" on NVIDIA's driver, and "ERROR: 3:17:" elsewhere.
std::string with_file_names(std::string_view log) {
  std::string named;
  for (const auto part : std::views::split(log, '\n')) {
    std::string line(part.begin(), part.end());
    const std::size_t first = line.starts_with("ERROR: ") ? 7 : 0;
    std::size_t file = 0;
    const char* end = std::from_chars(line.data() + first, line.data() + line.size(), file).ptr;
    if (file >= 1 && file <= shader_files().size() && (*end == ':' || *end == '(')) {
      line.replace(first, end - line.data() - first, shader_files()[file - 1].path);
    }
    if (!line.empty()) named += line + '\n';
  }
  return named;
}

std::string shader_source(const std::string& file, const std::vector<std::string>& defines) {
  std::string source = "#version 450 core\n";
  if (!file.ends_with(".comp")) source += "#define RASTER\n";
  for (const std::string& define : defines) source += fmt::format("#define {}\n", define);
  std::set<std::string> included;
  append_expanded(file, included, source);
  return source;
}

void Programs::use(std::string_view name, std::initializer_list<std::string_view> defines) {
  key_ = name;
  for (const std::string_view define : defines) {
    if (!define.empty()) key_.append(" ").append(define);
  }
  if (has_lens_) key_.append(" LENS");
  auto found = built_.find(key_);
  if (found == built_.end()) {
    ShaderVariant variant{std::string(name), {defines.begin(), defines.end()}};
    std::erase(variant.defines, "");
    const auto listed = std::ranges::find(shader_variants(), variant);
    EVERSTREET_ASSERT(listed != shader_variants().end());
    used_.push_back(variant);
    Access access = listed->access;
    if (has_lens_) variant.defines.emplace_back("LENS");
    if (has_lens_) access.reads |= resource::rays;
    found = built_.emplace(key_, Built{build_program(variant, is_wide_), access}).first;
  }
  // A compute pass reads what was just rasterised, which must not still be attached to the bound framebuffer.
  if (name.ends_with(".comp")) glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  if (pending_.must_precede(found->second.access)) settle();
  pending_.reads |= found->second.access.reads;
  pending_.writes |= found->second.access.writes;
  glUseProgram(found->second.program.name());
}

void Programs::settle() {
  pending_ = {};
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                  GL_COMMAND_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                  GL_FRAMEBUFFER_BARRIER_BIT);
}

}  // namespace everstreet::gl
