#include "app/doctor/references.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/doctor/test_card.hpp"
#include "capture/image/false_color.hpp"
#include "capture/image/png.hpp"
#include "capture/image/sweep_pictures.hpp"
#include "core/embedded_file.hpp"
#include "core/error.hpp"
#include "gl/driver/shaders.hpp"
#include "gl/renderer.hpp"

namespace everstreet {

std::span<const EmbeddedFile> reference_files();

namespace {

constexpr ivec2 card_px(128, 72);
/// Large enough for `fast` to shade at half size.
constexpr ivec2 large_card_px(720, 405);
/// Colour is compared at half size, since drivers may draw thin streaks and edges a little differently.
constexpr ivec2 color_px = card_px / 2;
constexpr Tolerance color_tolerance{16, 0.03, 2.5};
constexpr Tolerance label_tolerance{3, 0.015};
constexpr Tolerance albedo_tolerance{12, 0.03};
/// Boxes and keypoints are thin lines, of which one may move by a pixel.
constexpr Tolerance line_tolerance{24, 0.4};
constexpr Tolerance sweep_tolerance{3, 0.05};

struct CardLook {
  std::string name;
  Appearance appearance;
  Quality quality = Quality::standard;
  ivec2 size = card_px;
  bool has_bonnet = false;
};

/// Between them they run every shader of a camera's look. Sharpening and JPEG are mild, since they magnify what drivers
/// may do differently.
void add_flawed_looks(const Appearance& noon, const Appearance& night, std::vector<CardLook>& looks) {
  const CameraFlaws optics{.aberration_px = 1.0,
                           .vignette = 0.5,
                           .flare = 0.5,
                           .shot_noise = 0.05,
                           .cast_red_ev = -0.4,
                           .clipping = 0.5,
                           .contrast = 1.1,
                           .sharpening = 0.3,
                           .reflections = 0.6,
                           .dirt = 0.5};
  CameraFlaws moving = optics;
  moving.shutter_ms = moving.readout_ms = 40.0;
  moving.jpeg_quality = 90.0;
  moving.wipers = 1.0;
  const Weather rain{.rain_mm_h = 10.0, .wetness = 1.0};
  looks.push_back(
      {"optics, bonnet", {.light = noon.light, .sensor = {.flaws = optics}}, Quality::standard, card_px, true});
  looks.push_back({"optics, night", {.light = night.light, .sensor = {.noise = 0.02, .flaws = optics}}});
  looks.push_back({"moving", {.light = noon.light, .sensor = {.flaws = moving}}});
  looks.push_back({"moving, rain", {.light = noon.light, .weather = rain, .sensor = {.noise = 0.02, .flaws = moving}}});
}

/// Their order is that of the sheet. The first four are for a quick check.
std::vector<CardLook> card_looks() {
  const Appearance noon{.light = {.time_h = 10.0}};
  const Appearance night{.light = {.time_h = 0.0}};
  const Appearance overcast{.weather = {.clouds = 1.0}};
  const Appearance sunset{.light = {.time_h = 20.06, .sun_scale = 10.0}, .weather = {.clouds = 0.7}};
  std::vector<CardLook> looks;
  for (const Quality quality : {Quality::standard, Quality::fast}) {
    for (const auto& [light, dry] :
         {std::pair("sun", noon), {"night", night}, {"overcast", overcast}, {"sunset", sunset}}) {
      const std::string name = fmt::format("{}, {}", light, quality_names[static_cast<int>(quality)]);
      Appearance appearance = dry;
      appearance.sensor.noise = quality == Quality::fast ? 0.02 : 0.0;
      looks.push_back({name, appearance, quality});
      appearance.weather.rain_mm_h = 10.0;
      appearance.weather.wetness = 1.0;
      looks.push_back({name + ", rain", appearance, quality});
    }
  }
  const Weather snow{.visibility_m = 150.0, .snow_mm_h = 2.0, .snow_cover = 0.8};
  looks.push_back({"snow", {noon.light, snow}});
  looks.push_back({"snow at night", {night.light, snow}});
  looks.push_back({"blurred, high", {.light = noon.light, .sensor = {.noise = 0.02, .blur_px = 1.0}}, Quality::high});
  looks.push_back({"night, large", {.light = night.light, .sensor = {.noise = 0.02}}, Quality::fast, large_card_px});
  add_flawed_looks(noon, night, looks);
  return looks;
}

/// What else selects shaders. None of it changes a picture.
struct CardSetup {
  Outputs extras;
  bool float_depth = false;
  bool with_maps = false;
  bool is_cast = false;  ///< Whether the camera has a distortion of 0, and so casts its rays as any lens does.
};

/// The first has every output.
std::vector<CardSetup> card_setups() {
  return {{{Output::albedo, Output::normal, Output::flow, Output::occlusion, Output::keypoints}},
          {},
          {{Output::occlusion}, true, true},
          {{Output::albedo, Output::normal, Output::flow}, true, true},
          {{Output::normal, Output::flow, Output::occlusion, Output::keypoints}, false, false, true},
          {{Output::occlusion}, false, true, true}};
}

constexpr gl::Limits card_limits{.chunks = 1,
                                 .still_objects = 8,
                                 .chunk_models = 1,
                                 .chunk_vertices = 64,
                                 .chunk_materials = 8,
                                 .posed_vertices = 4096};

/// The card from above, as a lidar in the camera's place finds it. It adds the shaders that ran.
RgbImage sweep_card(bool with_maps, std::set<gl::ShaderVariant>& used) {
  constexpr Scanner scanner{.beams = 32, .steps = 256, .lowest_deg = -25.0, .highest_deg = 15.0, .noise_m = 0.0};
  constexpr double across_m = 40.0;
  const TestCard card(with_maps);
  gl::RenderSettings settings{.outputs = {Output::semantic},
                              .view_sizes = {card_px, {scanner.steps, scanner.beams}},
                              .pose_capacity = 8,
                              .batch = 1};
  settings.limits = card_limits;
  settings.lidar_count = 1;
  gl::Renderer renderer(card.catalogue, ClassTable(), settings);
  renderer.upload_poses(card.agents);
  FrameScene scene = card.scene({}, card_px);
  scene.views.push_back({scanner.lens(), scene.views[0].world_from_camera});
  scene.views[1].scanner = scanner;
  renderer.draw(scene);
  const std::vector<std::byte> packed = renderer.read_packed();
  std::vector<SweepCapture> sweeps;
  renderer.unpack(packed, {}, sweeps);
  used.insert(renderer.used_shaders().begin(), renderer.used_shaders().end());
  return sweep_from_above(sweeps[0], ClassTable(), card_px, across_m);
}

/// Calls `take` with each look's number and view, and returns the shaders that ran.
template <class Take>
std::set<gl::ShaderVariant> draw_card(const CardSetup& setup, std::span<const CardLook> looks, Take take) {
  const TestCard card(setup.with_maps);
  gl::RenderSettings settings{.pose_capacity = 8, .float_depth = setup.float_depth, .batch = 1};
  settings.limits = card_limits;
  settings.outputs.insert(setup.extras.begin(), setup.extras.end());
  std::set<gl::ShaderVariant> used;
  std::optional<gl::Renderer> renderer;
  for (int number = 0; number < std::ssize(looks); ++number) {
    const CardLook& look = looks[number];
    if (!renderer || look.quality != settings.quality || look.size != settings.view_sizes[0]) {
      settings.quality = look.quality;
      settings.view_sizes = {look.size};
      renderer.emplace(card.catalogue, ClassTable(), settings);
    }
    renderer->upload_poses(card.agents);
    FrameScene scene = card.scene(look.appearance, look.size);
    View& view = scene.views[0];
    if (setup.is_cast) view.lens = view.next->lens = shaped(view.lens, LensKind::pinhole);
    if (look.has_bonnet) scene.views[0].bonnet_from_camera = scene.views[0].world_from_camera;
    renderer->draw(scene);
    gl::Fence().wait();
    const std::vector<std::byte> packed = renderer->read_packed();
    take(number, renderer->unpack(packed, {})[0], settings.outputs);
    used.insert(renderer->used_shaders().begin(), renderer->used_shaders().end());
  }
  return used;
}

RgbImage picture_of(ViewCapture view, Output output) {
  if (output == Output::rgb) return RgbImage(view.width, view.height, view.rgb).resized(color_px.x, color_px.y);
  view.rgb = {};  // Boxes and keypoints are drawn on black.
  return false_color(view, output, ClassTable());
}

Tolerance tolerance_of(Output output) {
  if (output == Output::rgb) return color_tolerance;
  if (output == Output::occlusion || output == Output::keypoints) return line_tolerance;
  return output == Output::albedo ? albedo_tolerance : label_tolerance;
}

/// The sheet of colours has a row for each look, and that of labels a row for each other output and then the sweep.
struct ReferenceSheets {
  RgbImage colors;
  RgbImage labels;

  [[nodiscard]] static int top_of(int look, Output output) {
    return output == Output::rgb ? look * color_px.y : (static_cast<int>(output) - 1) * card_px.y;
  }
  [[nodiscard]] static int top_of_sweep() { return card_px.y * static_cast<int>(output_names.size() - 1); }
  [[nodiscard]] RgbImage& sheet_of(Output output) { return output == Output::rgb ? colors : labels; }
};

RgbImage embedded_sheet(std::string_view name) {
  const std::span<const EmbeddedFile> files = reference_files();
  const auto file = std::ranges::find_if(files, [&](const EmbeddedFile& one) { return one.path.ends_with(name); });
  EVERSTREET_ASSERT(file != files.end());
  const Image<std::uint8_t> raster = decode_png<std::uint8_t>(file->text, file->path);
  return {raster.width, raster.height, raster.samples};
}

std::vector<std::string> unused_shaders(const std::set<gl::ShaderVariant>& used) {
  std::vector<std::string> names;
  for (const gl::ShaderVariant& variant : gl::shader_variants()) {
    const bool is_for_software = variant.name == "geometry/settle.comp";
    if (used.contains(variant) || is_for_software) continue;
    names.push_back(fmt::format("{} {}", variant.name, fmt::join(variant.defines, " ")));
  }
  return names;
}

}  // namespace

std::string difference_between(const RgbImage& picture, const RgbImage& reference, const Tolerance& tolerance) {
  const std::span<const std::uint8_t> ours = picture.samples();
  const std::span<const std::uint8_t> theirs = reference.samples();
  EVERSTREET_ASSERT(ours.size() == theirs.size());
  double pixels = 0.0;
  double wrong_share = 0.0;
  double mean_levels = 0.0;
  for (std::size_t first = 0; first < ours.size(); first += 3) {
    int widest = 0;
    int brightest = 0;
    for (std::size_t at = first; at < first + 3; ++at) {
      widest = std::max(widest, std::abs(ours[at] - theirs[at]));
      brightest = std::max<int>({brightest, ours[at], theirs[at]});
    }
    pixels += brightest > 0 ? 1.0 : 0.0;
    wrong_share += widest > tolerance.levels ? 1.0 : 0.0;
    mean_levels += widest;
  }
  wrong_share /= std::max(pixels, 1.0);
  mean_levels /= std::max(pixels, 1.0);
  if (wrong_share <= tolerance.wrong_share && mean_levels <= tolerance.mean_levels) return {};
  return fmt::format("{:.1f}% of pixels differ, and the mean is {:.1f} levels off", 100.0 * wrong_share, mean_levels);
}

SelfCheck check_against_references(bool is_thorough) {
  ReferenceSheets references{embedded_sheet("colors.png"), embedded_sheet("labels.png")};
  std::vector<CardLook> looks = card_looks();
  std::vector<CardSetup> setups = card_setups();
  if (!is_thorough) {
    looks.resize(4);
    setups.resize(1);
  }
  int pictures = 0;
  std::vector<std::string> faults;
  const auto compare = [&](int look, const ViewCapture& view, const Outputs& outputs) {
    for (const Output output : outputs) {
      if (output != Output::rgb && (looks[look].size != card_px || looks[look].has_bonnet)) continue;
      const RgbImage picture = picture_of(view, output);
      const RgbImage reference = references.sheet_of(output).cropped(0, ReferenceSheets::top_of(look, output),
                                                                     picture.width(), picture.height());
      const std::string difference = difference_between(picture, reference, tolerance_of(output));
      if (!difference.empty())
        faults.push_back(fmt::format("{} ({}): {}", name_of(output), looks[look].name, difference));
      ++pictures;
    }
  };
  std::set<gl::ShaderVariant> used;
  for (const CardSetup& setup : setups)
    used.merge(draw_card(setup, std::span(looks).first(setup.is_cast ? 4 : looks.size()), compare));
  for (const bool with_maps : {false, true}) {
    if (!is_thorough) break;
    const RgbImage reference = references.labels.cropped(0, ReferenceSheets::top_of_sweep(), card_px.x, card_px.y);
    const std::string difference = difference_between(sweep_card(with_maps, used), reference, sweep_tolerance);
    if (!difference.empty()) faults.push_back("the lidar's sweep: " + difference);
    ++pictures;
  }

  if (!faults.empty()) {
    return {.verdict = Verdict::failed,
            .detail = fmt::format("{} of {} pictures differ, first {}; --out DIR writes them", faults.size(), pictures,
                                  faults[0])};
  }
  if (const std::vector<std::string> unused = unused_shaders(used); is_thorough && !unused.empty()) {
    return {.verdict = Verdict::failed, .detail = fmt::format("no picture uses {}", fmt::join(unused, ", "))};
  }
  return {.verdict = Verdict::passed,
          .detail = fmt::format("{} pictures in {} looks, through {} of {} shaders", pictures, looks.size(),
                                used.size(), gl::shader_variants().size())};
}

void write_references(const std::filesystem::path& folder) {
  const std::vector<CardLook> looks = card_looks();
  ReferenceSheets sheets{{color_px.x, color_px.y * static_cast<int>(looks.size())},
                         {card_px.x, ReferenceSheets::top_of_sweep() + card_px.y}};
  draw_card(card_setups()[0], looks, [&](int look, const ViewCapture& view, const Outputs& outputs) {
    for (const Output output : outputs) {
      if (output != Output::rgb && look > 0) continue;
      sheets.sheet_of(output).paste(picture_of(view, output), 0, ReferenceSheets::top_of(look, output));
    }
  });
  std::set<gl::ShaderVariant> used;
  sheets.labels.paste(sweep_card(false, used), 0, ReferenceSheets::top_of_sweep());
  sheets.colors.save(folder / "colors.png");
  sheets.labels.save(folder / "labels.png");
}

}  // namespace everstreet
