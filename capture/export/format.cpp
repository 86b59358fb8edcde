#include "capture/export/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "capture/files/json_text.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/find_named.hpp"

namespace everstreet {

std::string ExportFrame::stem() const { return fmt::format("{:03}_{:06}", view.sequence, view.frame); }

ExportJob::ExportJob(const Dataset& source, const ExportSettings& choices, ObjectFilter chosen_filter,
                     std::vector<ExportSplit> chosen_splits, std::filesystem::path folder, RunObserver& observer)
    : dataset(source),
      settings(choices),
      filter(chosen_filter),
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
        const ExportFrame frame{split.view(part.sequence, index), stage, number++, part.labelled};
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

void ExportJob::stream_frames(const ExportSplit& split, std::size_t stage, std::span<const StagePart> parts,
                              const std::function<OrderedJobs::Ending(const ExportFrame&)>& convert) {
  OrderedJobs jobs(settings.threads);
  std::int64_t number = 0;
  for (const StagePart& part : parts) {
    for (std::int64_t index = part.frames.begin; index < part.frames.end; ++index) {
      observer_.check_for_stop();
      observer_.progress(frames_done_++, frames_total_);
      const ExportFrame frame{split.view(part.sequence, index), stage, number++, part.labelled};
      jobs.submit([&convert, frame] { return convert(frame); });
    }
  }
  jobs.finish();
}

void ExportJob::add_folder(const std::filesystem::path& path) const { make_folder(folder_ / path); }

void ExportJob::add_file(const std::filesystem::path& path, std::string_view bytes) {
  write_staged_file(place_file(path), bytes, settings.out / path);
}

std::filesystem::path ExportJob::place_file(const std::filesystem::path& path) {
  add_folder(path.parent_path());
  ++files_;
  return folder_ / path;
}

std::vector<ExportSplit> choose_named_splits(const Dataset& dataset, const ExportSettings& settings) {
  const std::vector<SplitContents>& splits = dataset.manifest().splits;
  for (const std::string& name : settings.splits) find_named(splits, name, "split");
  std::vector<ExportSplit> chosen;
  for (const SplitContents& split : splits) {
    if (settings.splits.empty() || std::ranges::count(settings.splits, split.name) > 0)
      chosen.push_back({&split, split.name});
  }
  return chosen;
}

std::pair<const SplitContents*, const SplitContents*> find_train_and_test(const Dataset& dataset,
                                                                          const ExportSettings& settings) {
  const std::vector<SplitContents>& splits = dataset.manifest().splits;
  const auto choose = [&](const std::string& chosen, const std::string& usual) -> const SplitContents* {
    if (!chosen.empty()) return &splits[find_named(splits, chosen, "split")];
    const auto found = std::ranges::find(splits, usual, &SplitContents::name);
    return found == splits.end() ? nullptr : &*found;
  };
  const SplitContents* train = choose(settings.train_split, "train");
  const SplitContents* test = choose(settings.test_split, "test");
  for (const SplitContents& split : splits) {
    if (train == nullptr && &split != test) train = &split;
  }
  return {train, test};
}

void add_stage_list(ExportJob& job) {
  LineFile file(job.place_file("stages.json"));
  std::string_view separator = "[\n";
  for (const ExportSplit& split : job.splits) {
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      const StagePart& first = split.stages[stage].front();
      std::vector<std::string> labelled;
      for (const ClassInfo& info : job.dataset.classes()) {
        if (first.labelled[static_cast<std::size_t>(info.id)]) labelled.push_back(info.name);
      }
      std::vector<JsonObject> parts;
      for (const StagePart& part : split.stages[stage]) {
        JsonObject& json = parts.emplace_back().add("sequence", part.sequence);
        json.add("first_frame", part.frames.begin).add("frames", part.frames.end - part.frames.begin);
      }
      JsonObject json;
      json.add("split", split.contents->name).add("camera", split.camera).add("stage", split.stage_folders[stage]);
      json.add("name", job.dataset.meta(split.view(first.sequence, first.frames.begin)).stage_name);
      file.append(std::string(std::exchange(separator, ",\n")) +
                  json.add("labelled", labelled).add("parts", parts).text());
    }
  }
  file.add(separator == ",\n" ? "\n]" : "[]");
  file.finish();
}

}  // namespace everstreet
