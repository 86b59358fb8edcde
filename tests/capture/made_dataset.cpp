#include "tests/capture/made_dataset.hpp"

#include "capture/generate/page.hpp"
#include "capture/image/rgb_image.hpp"
#include "scene/scenario/find_named.hpp"
#include "scene/scenario/labels.hpp"

namespace everstreet {
namespace {

constexpr int made_width = 96;
constexpr int made_height = 64;

struct MadePictures {
  RgbImage rgb{made_width, made_height, Rgb{128, 128, 128}};
  std::vector<std::uint8_t> semantic = std::vector<std::uint8_t>(made_width * made_height, 1);
  std::vector<std::uint16_t> instance = std::vector<std::uint16_t>(made_width * made_height);
  std::vector<std::uint16_t> depth = instance;
  std::vector<std::uint16_t> far_depth = instance;

  void paint(PixelBox box, Rgb color, ClassId class_id, int mask, int depth_m) {
    const auto [left, top, columns, rows] = box;
    rgb.fill(left, top, columns, rows, color);
    for (int row = top; row < top + rows; ++row) {
      const int first = row * made_width + left;
      std::fill_n(&semantic[first], columns, static_cast<std::uint8_t>(class_id));
      std::fill_n(&instance[first], columns, mask);
      std::fill_n(&depth[first], columns, 256 * depth_m);
    }
  }
};

SeenObject made_object(std::uint64_t id, std::uint32_t model, int mask, PixelBox box) {
  return {.id = id,
          .model = model,
          .mask = mask,
          .pixels = box[2] * box[3],
          .box = box,
          .center_m = {0, 30, 40},
          .size_m = {4.6f, 1.8f, 1.4f},
          .yaw_rad = 0.1f,
          .velocity_mps = {-8, 0, 0},
          .has_occlusion = true,
          .full_box = box};
}

}  // namespace

MadeDataset::MadeDataset(const std::string& keys)
    : scenario_(parse_scenario("cameras: [{name: front, width: 96, height: 64}]\n" + keys, "made.yaml")),
      manifest_{scenario_->resolved_json(), {{"van.obj", "1"}}, "a program", "a renderer", {}} {
  manifest_.styles = style_labels(classes(), scenario_->models());
  catalogue_.add(ClassId::car, "sedan", 1.0f, {Model{.lods = {Lod{}}}});
  catalogue_.add(ClassId::person, "say \"hi\"", 1.0f, {Model{.lods = {Lod{}}}});
  for (const Split& split : scenario_->splits()) {
    const Sequence sequence = scenario_->sequence(split.name, 0);
    std::int64_t frames = 0;
    for (const std::int64_t count : stage_frame_counts(sequence, catalogue_)) frames += count;
    manifest_.splits.push_back({split.name,
                                sequence.fps,
                                sequence.outputs,
                                {{"front", made_width, made_height}},
                                std::vector(split.sequence_count, frames),
                                sequence.encoding,
                                sequence.outputs.contains(Output::depth) && !sequence.encoding.float_depth});
  }
}

std::vector<DatasetFile> MadeDataset::files_of(const std::string& split, int sequence, std::int64_t frame) const {
  const Sequence drive = scenario_->sequence(split, sequence);
  Moment moment{.frame = frame, .time_s = frame / drive.fps};
  for (std::int64_t left = frame; left >= drive.schedule->stage(moment.stage).frames; ++moment.stage) {
    left -= drive.schedule->stage(moment.stage).frames;
  }
  const PlayedStage stage = drive.schedule->stage(moment.stage);
  moment.stage_name = stage.name;
  moment.factors = stage.factors;
  moment.scene.views = {{stage.factors.cameras[0].lens, dmat4(1.0)}};

  MadePictures pictures;
  pictures.paint({0, made_height / 2, made_width, made_height / 2}, {128, 128, 128}, ClassId::road, 0, 200);
  pictures.paint(made_car_box, {255, 0, 0}, ClassId::car, 1, 50);
  pictures.paint(made_person_box, {0, 0, 255}, ClassId::person, 2, 50);
  constexpr int far_pixel = (made_height / 2 + 1) * made_width - 1;
  pictures.depth[far_pixel] = 0;
  pictures.far_depth[far_pixel] = static_cast<std::uint16_t>(4 * made_far_m);
  const SplitContents& contents = manifest_.splits[find_named(manifest_.splits, split, "split")];
  if (!contents.has_far_depth) pictures.far_depth.clear();
  ViewCapture view{.width = made_width,
                   .height = made_height,
                   .depth = {made_width, made_height, 1, pictures.depth},
                   .far_depth = {made_width, made_height, 1, pictures.far_depth},
                   .objects = {made_object(made_car_id, 0, 1, made_car_box), made_object(7, 1, 2, made_person_box)}};
  view.rgb = view.normal = {made_width, made_height, 3, pictures.rgb.samples()};
  view.semantic = {made_width, made_height, 1, pictures.semantic};
  view.instance = {made_width, made_height, 1, pictures.instance};
  const Frame painted{moment, {view}};
  std::vector<DatasetFile> files = encode_frame(painted, drive, catalogue_, classes());
  if (has_page_details(contents, sequence, frame)) add_page_details(files, painted, drive, classes());
  return files;
}

void MadeDataset::write(const std::filesystem::path& folder) const {
  DatasetWriter writer(folder, manifest_, classes());
  for (const SplitContents& split : manifest_.splits) {
    for (int sequence = 0; sequence < std::ssize(split.frames); ++sequence) {
      for (int frame = 0; frame < split.frames[sequence]; ++frame) writer.commit(files_of(split.name, sequence, frame));
    }
  }
}

}  // namespace everstreet
