// The format `endless-cl`: whole frames, laid out as the Endless-CL-Simulator writes them.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "capture/export/endless_cl.hpp"
#include "capture/files/json_text.hpp"
#include "capture/image/exr.hpp"
#include "capture/image/jpeg.hpp"

namespace everstreet {
namespace {

/// A class's values in a mask. Avalanche relabels in place and in rising order, so none may be below the class's
/// label, which is at most 7. As in the original, `high` itself is used only where it equals `low`.
struct MaskRange {
  std::string_view name;
  int low;
  int high;
};
constexpr std::array<MaskRange, 9> mask_ranges{{{"", 0, 0},
                                                {"Terrain", 1, 1},
                                                {"Street", 2, 2},
                                                {"SideWalk", 3, 3},
                                                {"Building", 10, 59},
                                                {"Tree", 60, 109},
                                                {"Car", 110, 159},
                                                {"People", 160, 219},
                                                {"Streetlamp", 220, 255}}};

const MaskRange& range_of(ClassId id, bool is_labelled) {
  const std::string_view name = is_labelled ? endless_cl_class(id) : "";
  return *std::ranges::find(mask_ranges, name, &MaskRange::name);
}

/// By mask number. The largest objects come first, so that it is the smallest that repeat a value if a range runs out.
std::vector<std::uint8_t> object_mask_values(std::vector<StoredObject> objects, const LabelSet& labelled) {
  std::ranges::stable_sort(objects, std::greater(), &StoredObject::pixels);
  std::vector<std::uint8_t> values(65536);
  std::map<std::string_view, int> used;
  for (const StoredObject& object : objects) {
    const MaskRange& range = range_of(object.class_id, labelled.has(object));
    values.at(object.mask) = range.low + used[range.name]++ % std::max(1, range.high - range.low);
  }
  return values;
}

std::string mask_png(const Dataset& dataset, const ExportFrame& frame, bool has_instances) {
  std::array<std::uint8_t, 256> low_of{};
  for (std::size_t id = 0; id < low_of.size(); ++id)
    low_of[id] = range_of(static_cast<ClassId>(id), frame.labelled.classes[id]).low;
  Image<std::uint8_t> mask = dataset.image<std::uint8_t>(frame.view, Output::semantic);
  for (std::uint8_t& value : mask.samples) value = low_of[value];
  if (has_instances) {
    const std::vector<std::uint8_t> values = object_mask_values(dataset.meta(frame.view).objects, frame.labelled);
    const Image<std::uint16_t> instance = dataset.image<std::uint16_t>(frame.view, Output::instance);
    for (std::size_t pixel = 0; pixel < mask.samples.size(); ++pixel) {
      if (instance.samples[pixel] != 0) mask.samples[pixel] = values[instance.samples[pixel]];
    }
  }
  return encode_png(mask.width, mask.height, mask.samples);
}

std::string jpeg_of(const Dataset& dataset, const ViewAddress& view, Output output) {
  const Image<std::uint8_t> image = dataset.image<std::uint8_t>(view, output);
  return encode_jpeg(image.width, image.height, image.samples);
}

/// In units of 100 m, and at most 1, which the sky is too.
std::string depth_exr(const Dataset& dataset, const ViewAddress& view) {
  const Image<std::uint16_t> depth = dataset.image<std::uint16_t>(view, Output::depth);
  std::vector<float> values(depth.samples.size());
  std::ranges::transform(depth.samples, values.begin(), [](std::uint16_t stored) {
    return stored == 0 ? 1.0f : std::min(1.0f, stored / (256.0f * 100.0f));
  });
  return encode_exr(depth.width, depth.height, values);
}

std::string segmentation_json() {
  std::array<JsonObject, 2> bounds;
  for (const MaskRange& range : mask_ranges) {
    bounds[0].add(range.name, range.low);
    bounds[1].add(range.name, range.high);
  }
  for (JsonObject& bound : bounds) bound = JsonObject().add("ObjectClassMapping", bound);
  return json_text(bounds) + "\n";
}

/// The reverse of how the original's files are read (docs/endless-cl.md), with its spelling.
JsonObject environment_json(const nlohmann::json& factors) {
  const nlohmann::json& light = factors.at("light");
  const nlohmann::json& weather = factors.at("weather");
  std::array<int, 3> clock{};
  std::sscanf(light.at("time").get<std::string>().c_str(), "%d:%d:%d", &clock[0], &clock[1], &clock[2]);
  const double fog_density = 30.0 * (1.0 / weather.at("visibility_m").get<double>() - 1.0 / Weather().visibility_m);
  JsonObject json;
  json.add("SunIntenstiy", 9.6f * light.at("sun_scale").get<float>());
  json.add("SkyLightIntensity", 2.0f * light.at("sky_scale").get<float>());
  json.add("DayTime", JsonObject().add("Hours", clock[0]).add("Minutes", clock[1]).add("Seconds", clock[2]));
  json.add("FogDenstiy", static_cast<float>(std::max(0.0, fog_density))).add("FogMaxOpacity", 1);
  return json.add("IsRaining", weather.at("rain_mm_h") > 0).add("IsSnowing", weather.at("snow_mm_h") > 0);
}

JsonObject stage_json(const Meta& last, std::int64_t first_image) {
  const nlohmann::json factors = nlohmann::json::parse(last.factors_json);
  JsonObject objects;
  for (const auto& [theirs, ours] : {std::pair{"Building", "building"},
                                     {"Tree", "tree"},
                                     {"Car", "car"},
                                     {"People", "person"},
                                     {"Streetlamp", "streetlamp"}}) {
    objects.add(theirs, factors.at("objects").at(ours).at("present").get<bool>());
  }
  JsonObject materials;
  for (const auto& [theirs, ours] : {std::pair{"UseAlbedo", "albedo"},
                                     {"UseNormals", "normals"},
                                     {"UseRoughness", "roughness"},
                                     {"UseMetallic", "metallic"}}) {
    materials.add(theirs, factors.at("materials").at(ours).get<bool>());
  }
  JsonObject json;
  json.add("Sequence", JsonObject().add("ImageCounter", first_image).add("Name", last.stage_name));
  json.add("ObjectPermutation", objects).add("MaterialActivationPermutation", materials);
  return json.add("EnvironmentSettings", environment_json(factors)).add("Factors", RawJson{last.factors_json});
}

/// A stage is described by its last frame in the first sequence, when its transition is over.
std::string sequence_json(const Dataset& dataset, const ExportSplit& split) {
  std::vector<std::string> entries;
  std::int64_t images = 0;
  for (const std::vector<StagePart>& parts : split.stages) {
    const Meta last = dataset.meta(split.view(parts[0].sequence, parts[0].frames.end - 1));
    entries.push_back(stage_json(last, images).text());
    for (const StagePart& part : parts) images += part.frames.end - part.frames.begin;
  }
  return fmt::format("[\n{}\n]\n", fmt::join(entries, ",\n"));
}

void write_video(ExportJob& job) {
  warn_of_loader_traps(job);
  for (const ExportSplit& split : job.splits) {
    const Outputs& outputs = split.contents->outputs;
    const std::int64_t frames = std::reduce(split.contents->frames.begin(), split.contents->frames.end());
    // The loader sorts names as text, so all must be equally long.
    const std::size_t digits = std::max<std::size_t>(6, std::to_string(frames - 1).size());
    job.for_each_frame(split, [&](const ExportFrame& frame) {
      const auto add = [&](std::string_view kind, std::string_view stem, std::string_view extension,
                           const std::string& bytes) {
        job.add_file(split.folder / fmt::format("{}/{}/{}_{:0{}}.{}", kind, frame.camera->number, stem, frame.number,
                                                digits, extension),
                     bytes);
      };
      add("Color", "Color", "jpeg", jpeg_of(job.dataset, frame.view, Output::rgb));
      add("Seg", "Mask", "png", mask_png(job.dataset, frame, outputs.contains(Output::instance)));
      if (outputs.contains(Output::normal))
        add("Normals", "Normals", "jpeg", jpeg_of(job.dataset, frame.view, Output::normal));
      if (outputs.contains(Output::depth)) add("Depth", "Depth", "exr", depth_exr(job.dataset, frame.view));
      return ConvertedFrame();
    });
    job.add_file(split.folder / "Segmentation.json", segmentation_json());
    job.add_file(split.folder / "Sequence.json", sequence_json(job.dataset, split));
  }
}

}  // namespace

ExportFormat endless_cl_video_format() {
  return {"endless-cl", {Output::rgb, Output::semantic},   choose_train_and_test,
          write_video,  {"--train-split", "--test-split"}, false};
}

}  // namespace everstreet
