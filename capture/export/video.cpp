// The format `video`: an MP4 file for each stage of each sequence and camera, encoded by ffmpeg.
#include <fmt/core.h>

#include <cmath>

#include "capture/export/export_view.hpp"
#include "capture/files/child_process.hpp"
#include "capture/image/false_color.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

/// The shown outputs in a grid, with even sides as the encoder needs.
struct VideoGrid {
  std::vector<Output> shown;
  ivec2 cell_px;
  int columns = static_cast<int>(std::ceil(std::sqrt(shown.size())));
  ivec2 size_px = (cell_px * ivec2(columns, (shown.size() + columns - 1) / columns) + 1) / 2 * 2;

  [[nodiscard]] Outputs wanted() const {
    Outputs outputs(shown.begin(), shown.end());
    if (outputs.contains(Output::occlusion) || outputs.contains(Output::keypoints)) outputs.insert(Output::rgb);
    return outputs;
  }

  [[nodiscard]] RgbImage picture(const ExportView& view, const std::vector<ClassInfo>& classes) const {
    const ViewCapture capture = view.capture();
    RgbImage grid(size_px.x, size_px.y, Rgb{});
    for (int cell = 0; cell < std::ssize(shown); ++cell) {
      grid.paste(false_color(capture, shown[cell], classes), cell % columns * cell_px.x, cell / columns * cell_px.y);
    }
    return grid;
  }
};

/// The codec is ffmpeg's own choice for MP4: H.264, where it has that.
std::vector<std::string> ffmpeg_command(ivec2 size_px, double fps, const std::filesystem::path& file) {
  return {"ffmpeg",
          "-nostdin",
          "-loglevel",
          "error",
          "-f",
          "rawvideo",
          "-pixel_format",
          "rgb24",
          "-video_size",
          fmt::format("{}x{}", size_px.x, size_px.y),
          "-framerate",
          fmt::format("{}", fps),
          "-i",
          "pipe:0",
          "-vf",
          "scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p",
          "-colorspace",
          "bt709",
          "-color_primaries",
          "bt709",
          "-color_trc",
          "iec61966-2-1",
          "-crf",
          "18",
          "-movflags",
          "+faststart",
          "file:" + file.string()};
}

std::vector<ExportSplit> choose_video_splits(const Dataset& dataset, const ExportSettings& settings) {
  if (!is_installed("ffmpeg"))
    throw RunError("the format video needs the program ffmpeg on the PATH; install the package ffmpeg");
  return choose_named_splits(dataset, settings);
}

void write_mp4_file(ExportJob& job, const ExportSplit& split, std::size_t stage, const StagePart& part,
                    const ExportCamera& camera, const std::vector<ClassInfo>& classes) {
  const VideoGrid grid{job.settings.shown.empty() ? std::vector{Output::rgb} : job.settings.shown,
                       {camera.contents.width, camera.contents.height}};
  const std::string clip = camera.tagged(fmt::format("{}-{:03}", split.stage_folders[stage], part.sequence), '-');
  const std::filesystem::path name = split.folder / (clip + ".mp4");
  ChildProcess ffmpeg(ffmpeg_command(grid.size_px, split.contents->fps, job.place_file(name)));
  job.stream_frames(split, stage, {&part, 1}, {&camera, 1}, [&](const ExportFrame& frame) {
    ExportView view(job, frame, grid.wanted());
    ConvertedFrame result{view.drop_filtered()};
    result.ending = [&ffmpeg, picture = grid.picture(view, classes)] {
      ffmpeg.write({reinterpret_cast<const char*>(picture.samples().data()), picture.samples().size()});
    };
    return result;
  });
  if (ffmpeg.wait().status != 0)
    throw RunError(fmt::format("ffmpeg could not write {}", (job.settings.out / name).string()));
}

void write_mp4_files(ExportJob& job) {
  const std::vector<ClassInfo>& classes = job.dataset.classes();
  for (const ExportSplit& split : job.splits) {
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      for (const StagePart& part : split.stages[stage]) {
        for (const ExportCamera& camera : split.cameras) write_mp4_file(job, split, stage, part, camera, classes);
      }
    }
  }
  add_stage_list(job);
}

}  // namespace

ExportFormat video_format() {
  return {.name = "video",
          .needs = {Output::rgb},
          .choose_splits = choose_video_splits,
          .write = write_mp4_files,
          .options = {"--split", "--show"},
          .filter = keep_every_object,
          .fate_of_filtered = "left out of the labels shown"};
}

}  // namespace everstreet
