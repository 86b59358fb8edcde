// The format `mot`: MOTChallenge's layout, with each stage of each sequence as a clip.
#include <fmt/core.h>

#include "capture/export/export_view.hpp"

namespace everstreet {
namespace {

/// 0 for what it has no class for.
int mot_class(ClassId id) {
  switch (id) {
    case ClassId::person: return 1;
    case ClassId::rider: return 2;
    case ClassId::car: return 3;
    case ClassId::bicycle: return 4;
    case ClassId::truck:
    case ClassId::bus: return 6;
    default: return 0;
  }
}

/// Frames, ids and pixels count from 1. A rejected object is a distractor: finding it is neither right nor wrong.
void add_mot_rows(LineFile& file, std::int64_t frame, const std::vector<StoredObject>& objects, bool are_rejected,
                  TrackNumbers& tracks) {
  constexpr int distractor = 8;
  for (const StoredObject& object : objects) {
    const int own_class = mot_class(object.class_id);
    if (own_class == 0) continue;
    const auto [left, top, columns, rows] = object.full_box;
    file.add(fmt::format("{},{},{},{},{},{},{},{},{:.4f}", frame + 1, tracks.of(object.id), left + 1, top + 1, columns,
                         rows, are_rejected ? 0 : 1, are_rejected ? distractor : own_class, object.visible_fraction));
  }
}

void write_mot_clip(ExportJob& job, const ExportSplit& split, std::size_t stage, const StagePart& part,
                    const std::filesystem::path& folder) {
  LineFile truth(job.place_file(folder / "gt/gt.txt"));
  TrackNumbers tracks;
  job.stream_frames(split, stage, {&part, 1}, [&](const ExportFrame& frame) {
    const ExportView view(job, frame, {});
    job.add_file(folder / fmt::format("img1/{:06}.jpg", frame.number + 1), view.rgb_as_jpeg(job.dataset));
    return [&, number = frame.number, kept = view.meta.objects, rejected = view.rejected] {
      add_mot_rows(truth, number, kept, false, tracks);
      add_mot_rows(truth, number, rejected, true, tracks);
    };
  });
  truth.finish();
  const CameraContents& camera = job.dataset.camera_of(split.view(0, 0));
  job.add_file(
      folder / "seqinfo.ini",
      fmt::format("[Sequence]\nname={}\nimDir=img1\nframeRate={}\nseqLength={}\nimWidth={}\nimHeight={}\nimExt=.jpg\n",
                  folder.filename().string(), split.contents->fps, part.frames.end - part.frames.begin, camera.width,
                  camera.height));
}

void write_mot(ExportJob& job) {
  for (const ExportSplit& split : job.splits) {
    if (!split.has(Output::occlusion)) {
      job.note(
          fmt::format("Split '{}' lacks `occlusion`, so boxes hold only what is visible and visibility is estimated",
                      split.contents->name));
    }
    const std::string set = "everstreet-" + split.folder.string();
    LineFile clips(job.place_file("seqmaps/" + set + ".txt"));
    clips.add("name");
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      for (const StagePart& part : split.stages[stage]) {
        const std::string clip = fmt::format("{}-{:03}", split.stage_folders[stage], part.sequence);
        clips.add(clip);
        write_mot_clip(job, split, stage, part, std::filesystem::path(set) / clip);
      }
    }
    clips.finish();
  }
  add_stage_list(job);
}

}  // namespace

ExportFormat mot_format() { return {"mot", {Output::rgb}, choose_named_splits, write_mot}; }

}  // namespace everstreet
