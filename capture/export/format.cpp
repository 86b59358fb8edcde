#include "capture/export/format.hpp"

#include <numeric>

#include "capture/files/whole_file.hpp"
#include "capture/worker_pool.hpp"

namespace everstreet {

ExportJob::ExportJob(const Dataset& source, const ExportSettings& choices, std::vector<ExportSplit> chosen_splits,
                     std::filesystem::path folder, RunObserver& observer)
    : dataset(source),
      settings(choices),
      splits(std::move(chosen_splits)),
      folder_(std::move(folder)),
      observer_(observer) {
  for (const ExportSplit& split : splits) {
    frames_total_ += std::reduce(split.contents->frames.begin(), split.contents->frames.end());
  }
}

void ExportJob::for_each_frame(const ExportSplit& split, const std::function<void(const ExportFrame&)>& convert) {
  WorkerPool pool(encoder_count(settings.threads));
  std::int64_t number = 0;
  for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
    for (const StagePart& part : split.stages[stage]) {
      for (std::int64_t index = part.frames.begin; index < part.frames.end; ++index) {
        observer_.check_for_stop();
        observer_.progress(frames_done_, frames_total_);
        const ExportFrame frame{
            {split.contents->name, part.sequence, split.camera, index}, stage, number++, part.labelled};
        pool.submit([this, &convert, frame] {
          convert(frame);
          ++frames_done_;
        });
      }
    }
  }
  pool.finish();
  observer_.note(split.folder.string() + ": " + std::to_string(number) + " frames of split " + split.contents->name);
}

void ExportJob::add_folder(const std::filesystem::path& path) const { make_folder(folder_ / path); }

void ExportJob::add_file(const std::filesystem::path& path, std::string_view bytes) {
  add_folder(path.parent_path());
  write_staged_file(folder_ / path, bytes, settings.out / path);
  ++files_;
}

}  // namespace everstreet
