#include "capture/dataset/dataset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "capture/files/whole_file.hpp"
#include "capture/image/jpeg.hpp"
#include "capture/image/npy.hpp"
#include "capture/image/samples.hpp"
#include "core/error.hpp"
#include "scene/scenario/find_named.hpp"
#include "scene/types/sweep_capture.hpp"

namespace everstreet {
namespace {

using Json = nlohmann::json;

dvec3 parse_vector(const Json& list) {
  return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

dmat4 parse_matrix(const Json& rows) {
  dmat4 matrix{};
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) matrix[column][row] = rows.at(row).at(column);
  }
  return matrix;
}

ClassId parse_class(const Json& name, const std::vector<ClassInfo>& classes) {
  const auto found = std::ranges::find(classes, name.get<std::string>(), &ClassInfo::name);
  if (found == classes.end()) throw std::invalid_argument(fmt::format("{} lacks {}", classes_file, name.dump()));
  return found->id;
}

ObjectStyle parse_style(const std::string& label, const std::vector<ClassInfo>& classes) {
  const std::size_t slash = label.find('/');
  return {parse_class(label.substr(0, slash), classes), label.substr(slash + 1)};
}

std::vector<Keypoint> parse_keypoints(const Json& object) {
  std::vector<Keypoint> keypoints;
  for (int index = 0; index < keypoint_count; ++index) {
    const dvec3 point = parse_vector(object.at("keypoints").at(index));
    if (point.z != 0 && point.z != 1 && point.z != 2) throw std::invalid_argument("a visibility is not 0, 1 or 2");
    keypoints.push_back({vec2(point), parse_vector(object.at("keypoints_m").at(index)),
                         static_cast<KeypointVisibility>(static_cast<int>(point.z))});
  }
  return keypoints;
}

std::vector<StoredObject> parse_objects(const Json& list, const std::vector<ClassInfo>& classes) {
  std::vector<StoredObject> objects;
  for (const Json& entry : list) {
    StoredObject& object = objects.emplace_back();
    object.id = entry.at("id");
    object.mask = entry.at("mask");
    object.class_id = parse_class(entry.at("class"), classes);
    object.style = entry.at("style");
    object.design = entry.value("design", "");
    const bool has_points = entry.contains("points");
    object.pixels = entry.at(has_points ? "points" : "pixels");
    if (object.pixels > 0 && !has_points) object.box = entry.at("box");
    object.center_m = parse_vector(entry.at("center_m"));
    object.size_m = parse_vector(entry.at("size_m"));
    object.yaw_rad = entry.at("yaw_rad");
    // The first datasets are level throughout.
    const bool has_body = entry.contains("body_center_m");
    object.pitch_rad = entry.value("pitch_rad", 0.0f);
    object.roll_rad = entry.value("roll_rad", 0.0f);
    object.body_center_m = has_body ? parse_vector(entry.at("body_center_m")) : object.center_m;
    object.body_size_m = has_body ? vec3(parse_vector(entry.at("body_size_m"))) : object.size_m;
    object.velocity_mps = parse_vector(entry.at("velocity_mps"));
    object.transmittance = entry.at("transmittance");
    object.state = entry.value("state", "");
    if (object.mask < 0 || object.mask > 65535) throw std::invalid_argument("a mask number is out of range");
    if (entry.contains("keypoints")) object.keypoints = parse_keypoints(entry);
    object.has_occlusion = entry.contains("visible_fraction");
    if (!object.has_occlusion) continue;
    object.visible_fraction = entry.at("visible_fraction");
    object.truncated = entry.at("truncated");
    object.full_box = entry.at("full_box");
  }
  return objects;
}

/// A dataset of a release before lenses has only `K`.
Lens parse_lens(const Json& root, const CameraContents& camera) {
  const dvec3 across = parse_vector(root.at("K").at(0));
  const dvec3 down = parse_vector(root.at("K").at(1));
  Lens lens{camera.width, camera.height, across.x, down.y, across.z, down.z};
  const auto* const name = std::ranges::find(lens_names, root.value("lens", "pinhole"));
  if (name == lens_names.end()) throw std::invalid_argument("`lens` is of no known kind");
  lens.kind = static_cast<LensKind>(name - lens_names.begin());
  const std::vector<double> numbers = root.value("distortion", distortion_of(lens));
  if (numbers.size() != distortion_of(lens).size()) throw std::invalid_argument("`distortion` does not fit `lens`");
  std::ranges::copy(numbers, lens.distortion.begin());
  const double circle_deg = root.value("circle_deg", widest_circle_deg);
  if (circle_deg <= 0.0 || circle_deg > widest_circle_deg) throw std::invalid_argument("`circle_deg` is out of range");
  if (lens.kind == LensKind::pinhole && lens.distortion == Distortion{}) return lens;
  return shaped(lens, lens.kind, lens.distortion, circle_deg);
}

View parse_lidar(const Json& root) {
  const Json& values = root.at("lidar");
  const Scanner scanner{values.at("beams"),
                        values.at("steps"),
                        values.at("vertical_fov_deg").at(0),
                        values.at("vertical_fov_deg").at(1),
                        values.at("range_m"),
                        values.at("noise_m"),
                        values.at("spin_hz")};
  const dmat4 pose = parse_matrix(root.at("world_from_lidar"));
  return {.lens = scanner.lens(), .world_from_camera = {-pose[1], -pose[2], pose[0], pose[3]}, .scanner = scanner};
}

/// `camera` is null for a lidar's.
Meta parse_meta(const Json& root, const CameraContents* camera, const std::vector<ClassInfo>& classes) {
  Meta meta{root.at("frame"), root.at("time_s"),     root.at("stage"),         root.at("stage_name"),
            root.at("cycle"), root.at("transition"), root.at("factors").dump()};
  for (const Json& name : root.at("factors").at("labelled")) {
    if (name.get<std::string>().find('/') == std::string::npos) {
      meta.labelled.push_back(parse_class(name, classes));
    } else {
      meta.labelled_styles.push_back(parse_style(name, classes));
    }
  }
  if (root.contains("cut")) meta.is_cut = root["cut"].get<bool>();
  const Json& ego = root.at("ego");
  meta.ego = {ego.at("id"), parse_matrix(ego.at("world_from_ego")), parse_vector(ego.at("velocity_mps"))};
  meta.view = camera ? View{parse_lens(root, *camera), parse_matrix(root.at("world_from_camera"))} : parse_lidar(root);
  meta.has_bonnet = root.value("bonnet", false);
  meta.objects = parse_objects(root.at("objects"), classes);
  if (root.contains("hidden_objects")) meta.hidden_objects = parse_objects(root["hidden_objects"], classes);
  if (root.contains("crc32")) meta.crc32 = root["crc32"];
  return meta;
}

/// `key` is the file's in `crc32`.
std::string read_checked(const std::filesystem::path& file, std::string_view key, const Meta* meta) {
  std::string bytes = read_file(file);
  if (meta == nullptr) return bytes;
  const auto recorded = meta->crc32.find(std::string(key));
  if (recorded != meta->crc32.end() && recorded->second != crc32_of(bytes)) {
    throw RunError(fmt::format("{} is cut short, damaged or another frame's: its checksum is not the one in `meta`",
                               file.string()));
  }
  return bytes;
}

template <typename Sample>
void check_shape(const Image<Sample>& raster, const CameraContents& camera, int channels,
                 const std::filesystem::path& file) {
  if (raster.width == camera.width && raster.height == camera.height && raster.channels == channels) return;
  throw RunError(fmt::format("{} is not {} x {} pixels of {} channels, as the manifest has it", file.string(),
                             camera.width, camera.height, channels));
}

void join_far_depth(Image<float>& depth_m, const Image<std::uint16_t>& far, const std::filesystem::path& file) {
  for (std::size_t place = 0; place < far.samples.size(); ++place) {
    if (far.samples[place] == 0) continue;
    const float far_m = far.samples[place] / far_depth_steps_per_m;
    if (depth_m.samples[place] != 0.0f || far_m < largest_png_depth_m) {
      throw RunError(fmt::format("{} has {} m at ({}, {}), which is for `depth` to hold", file.string(), far_m,
                                 place % far.width, place / far.width));
    }
    depth_m.samples[place] = far_m;
  }
}

}  // namespace

Dataset::Dataset(std::filesystem::path folder)
    : folder_(std::move(folder)), manifest_(read_manifest(folder_)), classes_(read_classes(folder_)) {}

const SplitContents& Dataset::split_of(const ViewAddress& view) const {
  return manifest_.splits[find_named(manifest_.splits, view.split, "split")];
}

const CameraContents& Dataset::camera_of(const ViewAddress& view) const {
  const std::vector<CameraContents>& cameras = split_of(view).cameras;
  return cameras[find_named(cameras, view.camera, "camera")];
}

std::filesystem::path Dataset::file_of(const ViewAddress& view, Output output) const {
  return folder_ / image_path(view, output, split_of(view).encoding);
}

ObjectStyle Dataset::style_named(const std::string& label) const { return parse_style(label, classes_); }

Meta Dataset::meta(const ViewAddress& view) const {
  const CameraContents* camera = split_of(view).is_lidar(view.camera) ? nullptr : &camera_of(view);
  const std::filesystem::path file = folder_ / meta_path(view);
  const std::string text = read_file(file);
  try {
    return parse_meta(Json::parse(text), camera, classes_);
  } catch (const std::exception& error) {
    throw RunError(fmt::format("{} is damaged: {}", file.string(), error.what()));
  }
}

std::string Dataset::file_bytes(const ViewAddress& view, Output output, const Meta* meta) const {
  return read_checked(file_of(view, output), name_of(output), meta);
}

std::string Dataset::sweep_bytes(const ViewAddress& lidar, std::size_t file, const Meta& meta) const {
  return read_checked(folder_ / sweep_path(lidar, file), sweep_files.at(file)[0], &meta);
}

void Dataset::check_checksums(const ViewAddress& view, const Meta& meta) const {
  if (meta.view.scanner) {
    for (std::size_t file = 0; file < sweep_files.size(); ++file)
      read_checked(folder_ / sweep_path(view, file), sweep_files.at(file)[0], &meta);
    return;
  }
  for (const Output output : split_of(view).images()) read_checked(file_of(view, output), name_of(output), &meta);
}

template <typename Sample>
Image<Sample> Dataset::image(const ViewAddress& view, Output output, const Meta* meta) const {
  const CameraContents& camera = camera_of(view);
  const std::filesystem::path file = file_of(view, output);
  Image<Sample> raster;
  if (file.extension() == ".png") {
    raster = decode_png<Sample>(file_bytes(view, output, meta), file);
  } else if constexpr (sizeof(Sample) == 1) {
    raster = decode_jpeg(file_bytes(view, output, meta), file);
  } else {
    raster = converted<Sample>(depth_m(view, meta), to_256ths);
  }
  check_shape(raster, camera, spec_of(output).channels, file);
  return raster;
}

Image<float> Dataset::depth_m(const ViewAddress& view, const Meta* meta) const {
  const SplitContents& split = split_of(view);
  const CameraContents& camera = camera_of(view);
  if (split.encoding.float_depth) {
    return decode_npy(file_bytes(view, Output::depth, meta), camera.width, camera.height, file_of(view, Output::depth));
  }
  Image<float> joined_m = converted<float>(image<std::uint16_t>(view, Output::depth, meta),
                                           [](std::uint16_t steps) { return steps / depth_steps_per_m; });
  if (!split.has_far_depth) return joined_m;
  join_far_depth(joined_m, image<std::uint16_t>(view, Output::far_depth, meta), file_of(view, Output::far_depth));
  return joined_m;
}

template Image<std::uint8_t> Dataset::image(const ViewAddress&, Output, const Meta*) const;
template Image<std::uint16_t> Dataset::image(const ViewAddress&, Output, const Meta*) const;

}  // namespace everstreet
