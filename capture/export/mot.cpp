// The format `mot`: MOTChallenge's layout, with each stage of each sequence and camera as a clip.
#include <fmt/core.h>

#include <algorithm>

#include "capture/export/export_view.hpp"

namespace everstreet {
namespace {

constexpr int mot_pedestrian = 1;
constexpr int mot_distractor = 8;

/// 0 for what it has no class for.
int mot_class(ClassId id) { return builtin_class(id).exported.mot; }

struct MotRow {
  std::uint64_t id;
  bool is_scored;
  std::string from_box_on;
};

/// Pixels count from 1. Only pedestrians are flagged to be scored, since some evaluators look at nothing but the flag.
/// A filtered object is a distractor: finding it is neither right nor wrong.
std::vector<MotRow> mot_rows(const ExportView& view, std::vector<FilteredObject>& filtered) {
  std::vector<MotRow> found;
  for (const std::vector<StoredObject>* objects : {&view.meta.objects, &view.meta.hidden_objects}) {
    for (const StoredObject& object : *objects) {
      if (mot_class(object.class_id) == 0) continue;
      const int own_class = view.list_if_filtered(object, filtered) ? mot_distractor : mot_class(object.class_id);
      const auto [left, top, columns, rows] = object.full_box;
      const double visibility = object.visible_fraction * share_in_image(object, view.meta.view);
      // Only what is wholly hidden may round to 0.
      found.push_back({object.id, own_class == mot_pedestrian,
                       fmt::format("{},{},{},{},{},{},{:.4f}", left + 1, top + 1, columns, rows,
                                   own_class == mot_pedestrian ? 1 : 0, own_class,
                                   object.pixels > 0 ? std::max(visibility, 1e-4) : 0.0)});
    }
  }
  // Far objects can have equal boxes, and evaluators then match a track with the first.
  std::ranges::stable_partition(found, &MotRow::is_scored);
  return found;
}

/// Frames and ids count from 1.
void write_mot_clip(ExportJob& job, const ExportSplit& split, std::size_t stage, const StagePart& part,
                    const ExportCamera& camera, const std::filesystem::path& folder) {
  LineFile truth(job.place_file(folder / "gt/gt.txt"));
  TrackNumbers tracks;
  job.stream_frames(split, stage, {&part, 1}, {&camera, 1}, [&](const ExportFrame& frame) {
    const ExportView view(job, frame, {});
    job.add_file(folder / fmt::format("img1/{:06}.jpg", frame.number + 1), view.rgb_as_jpeg(job.dataset));
    ConvertedFrame result;
    result.ending = [&, number = frame.number + 1, rows = mot_rows(view, result.filtered)] {
      for (const MotRow& row : rows) truth.add(fmt::format("{},{},{}", number, tracks.of(row.id), row.from_box_on));
    };
    return result;
  });
  truth.finish();
  job.add_file(
      folder / "seqinfo.ini",
      fmt::format("[Sequence]\nname={}\nimDir=img1\nframeRate={}\nseqLength={}\nimWidth={}\nimHeight={}\nimExt=.jpg\n",
                  folder.filename().string(), split.contents->fps, part.frames.end - part.frames.begin,
                  camera.contents.width, camera.contents.height));
}

void write_mot(ExportJob& job) {
  for (const ExportSplit& split : job.splits) {
    if (!split.has(Output::occlusion)) {
      job.note(fmt::format(
          "Split '{}' lacks `occlusion`, so its rows hold only what is visible, and visibility is estimated",
          split.contents->name));
    }
    const std::string set = "everstreet-" + split.folder.string();
    LineFile clips(job.place_file("seqmaps/" + set + ".txt"));
    clips.add("name");
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      for (const StagePart& part : split.stages[stage]) {
        for (const ExportCamera& camera : split.cameras) {
          const std::string clip =
              camera.tagged(fmt::format("{}-{:03}", split.stage_folders[stage], part.sequence), '-');
          clips.add(clip);
          write_mot_clip(job, split, stage, part, camera, std::filesystem::path(set) / clip);
        }
      }
    }
    clips.finish();
  }
  add_stage_list(job);
}

}  // namespace

ExportFormat mot_format() {
  return {.name = "mot",
          .needs = {Output::rgb},
          .choose_splits = choose_named_splits,
          .write = write_mot,
          .fate_of_filtered = "marked as distractors"};
}

}  // namespace everstreet
