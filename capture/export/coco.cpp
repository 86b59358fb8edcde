// The format `coco`: boxes, masks and keypoints, in a file for each split and one for each of its stages.
#include <fmt/core.h>

#include <optional>
#include <utility>

#include "capture/export/export_view.hpp"
#include "capture/files/json_text.hpp"
#include "capture/image/pose_figure.hpp"

namespace everstreet {
namespace {

/// For each object, the lengths of the runs outside and inside it in turn, down one column after another.
std::vector<std::vector<std::int64_t>> column_runs(const StoredView& view) {
  std::vector<std::vector<std::int64_t>> runs(view.meta.objects.size());
  std::vector<std::int64_t> counted(runs.size());
  const auto end_run = [&](const StoredObject* object, std::int64_t position) {
    if (object == nullptr) return;
    const std::size_t place = object - view.meta.objects.data();
    runs[place].push_back(position - std::exchange(counted[place], position));
  };
  const StoredObject* last = nullptr;
  std::int64_t position = 0;
  for (int column = 0; column < view.instance.width; ++column) {
    for (int row = 0; row < view.instance.height; ++row, ++position) {
      const StoredObject* object = view.object_at(column, row);
      if (object == last) continue;
      end_run(std::exchange(last, object), position);
      end_run(object, position);
    }
  }
  for (const StoredObject& object : view.meta.objects) end_run(&object, position);
  return runs;
}

/// COCO's compressed form: from the fourth on, each run less the one two before, in signed groups of five bits.
std::string packed_runs(const std::vector<std::int64_t>& runs) {
  std::string text;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    std::int64_t value = runs[index] - (index > 2 ? runs[index - 2] : 0);
    for (bool has_more = true; has_more;) {
      const std::int64_t group = value & 0x1f;
      value >>= 5;
      has_more = value != ((group & 0x10) != 0 ? -1 : 0);
      text += static_cast<char>(48 + group + (has_more ? 0x20 : 0));
    }
  }
  return text;
}

/// Both lack their `id`, which counts through the export.
struct CocoAnnotation {
  JsonObject instance;
  std::optional<JsonObject> with_keypoints;
};

std::vector<CocoAnnotation> coco_annotations(const ExportView& view, const Categories& categories,
                                             std::int64_t image_id, std::vector<FilteredObject>& filtered) {
  const std::vector<std::vector<std::int64_t>> runs = column_runs(view);
  std::vector<CocoAnnotation> annotations;
  for (const StoredObject& object : view.meta.objects) {
    JsonObject mask;
    mask.add("size", std::array{view.instance.height, view.instance.width})
        .add("counts", packed_runs(runs[annotations.size()]));
    CocoAnnotation& annotation = annotations.emplace_back();
    JsonObject& json = annotation.instance;
    json.add("image_id", image_id).add("category_id", categories.of(object).id).add("track_id", object.id);
    json.add("bbox", object.box).add("area", object.pixels);
    json.add("iscrowd", view.list_if_filtered(object, filtered) ? 1 : 0).add("segmentation", mask);
    if (object.keypoints.empty()) continue;
    std::vector<float> triples;
    int labelled = 0;
    for (const Keypoint& point : object.keypoints) {
      triples.insert(triples.end(), {point.pixel.x, point.pixel.y, static_cast<float>(point.visibility)});
      labelled += point.visibility != KeypointVisibility::outside ? 1 : 0;
    }
    annotation.with_keypoints = JsonObject(json).add("keypoints", triples).add("num_keypoints", labelled);
  }
  return annotations;
}

std::vector<JsonObject> coco_categories(const ExportJob& job, bool for_keypoints) {
  std::vector<std::array<int, 2>> links;
  links.reserve(keypoint_links.size());
  for (const auto& [first, second] : keypoint_links) links.push_back({first + 1, second + 1});
  std::vector<JsonObject> categories;
  for (const Category& category : job.categories.all()) {
    const bool is_human = has_trait(category.class_id, class_trait::human);
    if (for_keypoints && !is_human) continue;
    JsonObject& json = categories.emplace_back();
    const std::string class_name = category.name.substr(0, category.name.find('/'));
    json.add("id", category.id).add("name", category.name);
    json.add("supercategory", is_human && !job.settings.by_style ? "person" : class_name);
    if (for_keypoints) json.add("keypoints", keypoint_names).add("skeleton", links);
  }
  return categories;
}

std::string coco_file_name(const ExportSplit& split, const ExportFrame& frame) {
  return fmt::format("{}/{}{}", split.stage_folders[frame.stage], frame.stem(),
                     extension_of(Output::rgb, split.contents->encoding));
}

/// The files of some stages of a split. Images are listed at once, and annotations as they come.
class CocoFiles {
 public:
  CocoFiles(ExportJob& job, const ExportSplit& split, const std::filesystem::path& folder, const std::string& name,
            std::pair<std::size_t, std::size_t> stages, std::int64_t first_image_id)
      : instances_(job.place_file(folder / ("instances_" + name + ".json"))) {
    if (split.has(Output::keypoints))
      keypoints_.emplace(job.place_file(folder / ("person_keypoints_" + name + ".json")));
    const auto begin = [&](List& list, bool for_keypoints) {
      const JsonObject info =
          JsonObject().add("description", "Everstreet").add("version", job.dataset.manifest().program);
      std::vector<JsonObject> licences;
      for (const Attribution& source : job.dataset.manifest().attributions) {
        const int id = static_cast<int>(licences.size()) + 1;
        licences.emplace_back().add("id", id).add("name", source.credit + ", " + source.licence).add("url", source.url);
      }
      list.file.append(fmt::format("{{\"info\": {}, \"licenses\": {},\n\"categories\": {},\n\"images\": [", info.text(),
                                   json_text(licences), json_text(coco_categories(job, for_keypoints))));
      add_images(list, split, stages, first_image_id);
      list.file.append("],\n\"annotations\": [");
      list.separator = "\n";
    };
    begin(instances_, false);
    if (keypoints_) begin(*keypoints_, true);
  }

  void add(CocoAnnotation annotation, std::int64_t id) {
    instances_.add(annotation.instance.add("id", id));
    if (keypoints_ && annotation.with_keypoints) keypoints_->add(annotation.with_keypoints->add("id", id));
  }

  void finish() {
    instances_.finish();
    if (keypoints_) keypoints_->finish();
  }

 private:
  struct List {
    LineFile file;
    std::string_view separator = "\n";

    explicit List(const std::filesystem::path& path) : file(path) {}
    void add(const JsonObject& item) { file.append(std::string(std::exchange(separator, ",\n")) + item.text()); }
    void finish() {
      file.add("]}");
      file.finish();
    }
  };

  static void add_images(List& list, const ExportSplit& split, std::pair<std::size_t, std::size_t> stages,
                         std::int64_t id) {
    for (std::size_t stage = stages.first; stage < stages.second; ++stage) {
      for (const StagePart& part : split.stages[stage]) {
        for (std::int64_t frame = part.frames.begin; frame < part.frames.end; ++frame) {
          for (const ExportCamera& camera : split.cameras) {
            JsonObject json;
            json.add("id", id++)
                .add("file_name", coco_file_name(split, {split.view(part.sequence, frame), &camera, stage}));
            json.add("width", camera.contents.width).add("height", camera.contents.height);
            json.add("sequence", part.sequence).add("frame", frame).add("stage", stage);
            list.add(json.add("camera", camera.contents.name));
          }
        }
      }
    }
  }

  List instances_;
  std::optional<List> keypoints_;
};

void write_coco(ExportJob& job) {
  // The evaluator takes an id of 0 for "unmatched".
  std::int64_t next_image_id = 1;
  std::int64_t next_id = 1;
  for (const ExportSplit& split : job.splits) {
    CocoFiles whole(job, split, "annotations", split.folder.string(), {0, split.stages.size()}, next_image_id);
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      const std::int64_t first_image_id = next_image_id;
      CocoFiles own(job, split, "annotations" / split.folder, split.stage_folders[stage], {stage, stage + 1},
                    first_image_id);
      job.stream_frames(split, stage, split.stages[stage], split.cameras, [&](const ExportFrame& frame) {
        const ExportView view(job, frame, {});
        job.add_file("images" / split.folder / coco_file_name(split, frame),
                     job.dataset.file_bytes(frame.view, Output::rgb, &view.meta));
        const std::int64_t image_id = first_image_id + frame.number * std::ssize(split.cameras) + frame.camera->number;
        ConvertedFrame result;
        result.ending = [&, annotations = coco_annotations(view, job.categories, image_id, result.filtered)] {
          ++next_image_id;
          for (const CocoAnnotation& annotation : annotations) {
            whole.add(annotation, next_id);
            own.add(annotation, next_id++);
          }
        };
        return result;
      });
      own.finish();
    }
    whole.finish();
  }
  add_stage_list(job);
}

}  // namespace

ExportFormat coco_format() {
  return {.name = "coco",
          .needs = {Output::rgb, Output::instance},
          .choose_splits = choose_named_splits,
          .write = write_coco,
          .options = {"--split", "--classes"},
          .fate_of_filtered = "marked as iscrowd"};
}

}  // namespace everstreet
