#include "capture/export/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "capture/files/json_text.hpp"
#include "capture/files/whole_file.hpp"
#include "scene/scenario/find_named.hpp"
#include "sim/agents/traits.hpp"

namespace everstreet {

std::string ExportFrame::stem() const {
  return camera->tagged(fmt::format("{:03}_{:06}", view.sequence, view.frame), '_');
}

ExportFrame ExportFrame::seen_by(const std::string& name) const {
  ExportFrame other = *this;
  other.view.camera = name;
  return other;
}

ExportJob::ExportJob(const Dataset& source, const ExportSettings& choices, const ExportFormat& format,
                     std::vector<ExportSplit> chosen_splits, std::filesystem::path folder, RunObserver& observer)
    : dataset(source),
      settings(choices),
      filter{choices.objects.min_size_px.value_or(format.filter.min_size_px),
             choices.objects.min_visible.value_or(format.filter.min_visible),
             choices.objects.min_transmittance.value_or(format.filter.min_transmittance)},
      splits(std::move(chosen_splits)),
      categories(source, choices, observer),
      folder_(std::move(folder)),
      observer_(observer),
      fate_of_filtered_(format.fate_of_filtered) {
  for (const ExportSplit& split : splits) {
    const std::int64_t frames = std::reduce(split.contents->frames.begin(), split.contents->frames.end());
    frames_total_ += frames;
    views_total_ += frames * std::ssize(split.cameras);
  }
  if (!fate_of_filtered_.empty()) record_.emplace(place_file(filter_record_file), filter, fate_of_filtered_);
}

void ExportJob::submit(OrderedJobs& jobs, const ExportSplit& split, std::span<const StagePart> parts,
                       std::span<const ExportCamera> cameras, ExportFrame& frame, const Convert& convert) {
  const auto end = [this](const ViewAddress& view, const ConvertedFrame& converted) {
    if (converted.ending) converted.ending();
    for (const FilteredObject& object : converted.filtered)
      record_.value().add(view, object, std::ranges::find(dataset.classes(), object.class_id, &ClassInfo::id)->name);
    ++views_done_;
  };
  for (const StagePart& part : parts) {
    frame.labelled = part.labelled;
    for (std::int64_t index = part.frames.begin; index < part.frames.end; ++index, ++frame.number) {
      for (const ExportCamera& camera : cameras) {
        observer_.check_for_stop();
        observer_.progress(views_done_, views_total_);
        frame.view = split.view(part.sequence, index, camera.number);
        frame.camera = &camera;
        jobs.submit([&convert, end, frame] { return std::bind_front(end, frame.view, convert(frame)); });
      }
    }
  }
}

void ExportJob::for_each_frame(const ExportSplit& split, const Convert& convert) {
  OrderedJobs jobs(settings.threads);
  ExportFrame frame;
  for (; frame.stage < split.stages.size(); ++frame.stage)
    submit(jobs, split, split.stages[frame.stage], split.cameras, frame, convert);
  jobs.finish();
  note(fmt::format("{}: {} frames of split {}", split.folder.string(), frame.number, split.contents->name));
}

void ExportJob::stream_frames(const ExportSplit& split, std::size_t stage, std::span<const StagePart> parts,
                              std::span<const ExportCamera> cameras, const Convert& convert) {
  OrderedJobs jobs(settings.threads);
  ExportFrame frame{.stage = stage};
  submit(jobs, split, parts, cameras, frame, convert);
  jobs.finish();
}

void ExportJob::for_each_meta(const ExportSplit& split, const StagePart& part, const std::string& sensor,
                              const std::function<void(const Meta&)>& take) {
  OrderedJobs jobs(settings.threads);
  for (std::int64_t index = part.frames.begin; index < part.frames.end; ++index) {
    observer_.check_for_stop();
    jobs.submit([&, index] {
      return std::bind_front(std::cref(take), dataset.meta({split.contents->name, part.sequence, sensor, index}));
    });
  }
  jobs.finish();
}

ExportReport ExportJob::finish() {
  ExportReport report{frames_total_, views_done_, files_, record_ ? record_->finish() : FilterCounts()};
  std::vector<std::string> reasons;
  std::int64_t total = 0;
  for (const auto& [reason, count] : report.filtered) {
    reasons.push_back(fmt::format("{}: {}", reason, count));
    total += count;
  }
  if (total > 0) {
    note(fmt::format("Filtered {} objects ({}), which are {}; {} lists them", total, fmt::join(reasons, ", "),
                     fate_of_filtered_, filter_record_file));
  }
  return report;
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

std::string numbered_name(std::size_t number, std::size_t count, std::string name, std::size_t longest) {
  const auto is_other = [](char sign) {
    return (sign < '0' || sign > '9') && ((sign | 32) < 'a' || (sign | 32) > 'z');
  };
  std::ranges::replace_if(name, is_other, '-');
  return fmt::format("{:0{}}-{}", number, std::max<std::size_t>(2, std::to_string(count - 1).size()),
                     name.substr(0, longest));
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

std::vector<ExportSplit> choose_splits_with_val(const Dataset& dataset, const ExportSettings& settings) {
  std::vector<ExportSplit> splits = choose_named_splits(dataset, settings);
  const SplitContents* test = find_train_and_test(dataset, settings).second;
  const auto val = std::ranges::find(splits, std::filesystem::path("val"), &ExportSplit::folder);
  if (val != splits.end() && !settings.test_split.empty() && val->contents != test) {
    throw InputError("--test-split would become `val`, which is another split's name; leave that one out with --split");
  }
  for (ExportSplit& split : splits) {
    if (split.contents == test && val == splits.end()) split.folder = "val";
  }
  return splits;
}

dmat4 world_from_rear_axle(const EgoState& ego) {
  const Chassis chassis;
  return ego.world_from_ego * affine(dmat3(1.0), dvec3(chassis.front_axle_m - chassis.wheelbase_m, 0.0, 0.0));
}

void require_plain_lenses(const ExportJob& job, std::string_view format) {
  for (const ExportSplit& split : job.splits) {
    for (const ExportCamera& camera : split.cameras) {
      for (const std::vector<StagePart>& parts : split.stages) {
        for (const StagePart& part : parts) {
          // A ramp starts from the stage before, so a stage's own lens is that of its last frame.
          const Lens lens = job.dataset.meta(split.view(part.sequence, part.frames.end - 1, camera.number)).view.lens;
          if (lens.is_plain()) continue;
          throw InputError(fmt::format(
              "camera '{}' {}, and the calibration of the format {} holds only a pinhole's matrix; choose other "
              "cameras with --camera, or a format without calibration, such as coco",
              camera.contents.name,
              lens.kind == LensKind::pinhole
                  ? "has distortion"
                  : fmt::format("has `lens: {}`", lens_names.at(static_cast<std::size_t>(lens.kind))),
              format));
        }
      }
    }
  }
}

void add_stage_list(ExportJob& job) {
  LineFile file(job.place_file("stages.json"));
  std::string_view separator = "[\n";
  for (const ExportSplit& split : job.splits) {
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      const StagePart& first = split.stages[stage].front();
      std::vector<std::string> labelled;
      for (const ClassInfo& info : job.dataset.classes()) {
        if (first.labelled.has_whole(info.id)) labelled.push_back(info.name);
        for (const auto& [id, style] : first.labelled.styles) {
          if (id == info.id) labelled.push_back(info.name + "/" + style);
        }
      }
      std::vector<JsonObject> parts;
      for (const StagePart& part : split.stages[stage]) {
        JsonObject& json = parts.emplace_back().add("sequence", part.sequence);
        json.add("first_frame", part.frames.begin).add("frames", part.frames.end - part.frames.begin);
      }
      const std::string name = job.dataset.meta(split.view(first.sequence, first.frames.begin)).stage_name;
      for (const ExportCamera& camera : split.cameras) {
        JsonObject json;
        json.add("split", split.contents->name).add("camera", camera.contents.name).add("camera_tag", camera.tag);
        json.add("stage", split.stage_folders[stage]).add("name", name).add("labelled", labelled).add("parts", parts);
        file.append(std::string(std::exchange(separator, ",\n")) + json.text());
      }
    }
  }
  file.add(separator == ",\n" ? "\n]" : "[]");
  file.finish();
}

}  // namespace everstreet
