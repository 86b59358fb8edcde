#include "capture/export/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "capture/export/format.hpp"
#include "capture/files/staging_folder.hpp"
#include "capture/files/whole_file.hpp"
#include "core/error.hpp"
#include "scene/scenario/find_named.hpp"

namespace everstreet {
namespace {

namespace fs = std::filesystem;

void check_is_empty(const fs::path& out) {
  if (!check_output_folder(out)) return;
  for (const fs::path& entry : fs::directory_iterator(out)) {
    if (StagingFolder::is_one(entry)) continue;
    throw InputError(
        fmt::format("{} holds {} already; choose a new or empty folder", out.string(), entry.filename().string()));
  }
}

/// A folder within a split would pass for a sequence, a camera or an output.
void check_is_apart(const Dataset& dataset, const fs::path& out) {
  const auto lies_in = [](const fs::path& inner, const fs::path& outer) {
    std::error_code ignored;
    const fs::path way = fs::relative(fs::absolute(inner), fs::absolute(outer), ignored);
    return !way.empty() && *way.begin() != "..";
  };
  const auto holds_out = [&](const SplitContents& split) { return lies_in(out, dataset.folder() / split.name); };
  if (lies_in(dataset.folder(), out) || std::ranges::any_of(dataset.manifest().splits, holds_out)) {
    throw InputError(fmt::format("{} would mix the export with its input, {}; choose a folder apart from it",
                                 out.string(), dataset.folder().string()));
  }
}

void check_options(const ExportSettings& settings, const ExportFormat& format) {
  const auto takes_styles = [](const ExportFormat& one) { return std::ranges::count(one.options, "--classes") > 0; };
  if (settings.by_style && !takes_styles(format)) {
    std::vector<std::string> others;
    for (const ExportFormat& other : export_formats()) {
      if (takes_styles(other)) others.push_back(other.name);
    }
    throw InputError(
        fmt::format("the format {} has classes of its own, so --classes styles cannot apply; use one of {}",
                    format.name, fmt::join(others, ", ")));
  }
  for (const auto& [option, is_given] : {std::pair{"--split", !settings.splits.empty()},
                                         {"--train-split", !settings.train_split.empty()},
                                         {"--test-split", !settings.test_split.empty()},
                                         {"--patch-size-px", settings.patch_size_px.has_value()},
                                         {"--show", !settings.shown.empty()}}) {
    if (is_given && std::ranges::count(format.options, option) == 0) {
      throw InputError(fmt::format("{} means nothing to the format {}; leave it out", option, format.name));
    }
  }
}

void check_is_usable(const Dataset& dataset, const SplitContents& split, const ExportFormat& format,
                     const Outputs& needs) {
  std::vector<std::string_view> missing;
  for (const Output output : needs) {
    if (!split.outputs.contains(output)) missing.push_back(name_of(output));
  }
  if (!missing.empty()) {
    throw InputError(fmt::format("{} needs `{}`, which split '{}' lacks; add that to `outputs` and generate again",
                                 format.name, fmt::join(missing, "` and `"), split.name));
  }
  const Share share = find_share(dataset.folder(), {split});
  if (share.work.empty()) return;
  const SequenceWork& first = share.work.front();
  throw InputError(fmt::format("{} lacks {} frames of split '{}', from frame {} of sequence {}; run `generate` again",
                               dataset.folder().string(), share.missing_frames, split.name, first.missing.front().begin,
                               first.sequence));
}

/// The first frame after `begin` that is not in its stage, found by doubling and then halving.
std::int64_t end_of_stage(std::int64_t begin, std::int64_t frames,
                          const std::function<bool(std::int64_t)>& is_in_stage) {
  std::int64_t inside = begin;
  std::int64_t outside = begin + 1;
  while (outside < frames && is_in_stage(outside)) {
    inside = outside;
    outside = std::min(frames, 2 * outside - begin);
  }
  while (outside - inside > 1) {
    const std::int64_t middle = (inside + outside) / 2;
    (is_in_stage(middle) ? inside : outside) = middle;
  }
  return outside;
}

/// The one of that name, or all.
std::vector<ExportCamera> choose_cameras(const std::vector<CameraContents>& cameras, const std::string& name) {
  std::vector<ExportCamera> chosen{{cameras[find_named(cameras, name, "camera")]}};
  for (int number = 1; name.empty() && number < std::ssize(cameras); ++number)
    chosen.push_back({cameras[number], number, numbered_name(number, cameras.size(), cameras[number].name)});
  return chosen;
}

/// Only `instance` says which of a class's pixels are of a labelled style.
void check_can_part_styles(const SplitContents& split) {
  if (!split.outputs.contains(Output::semantic) || split.outputs.contains(Output::instance)) return;
  throw InputError(
      fmt::format("split '{}' labels styles, whose pixels only `instance` tells apart; add that to `outputs` and "
                  "generate again, or "
                  "use --labels all",
                  split.name));
}

void find_stages(const Dataset& dataset, ExportSplit& split, Labels labels, bool joins_repeats, RunObserver& observer) {
  std::vector<std::string> names;
  for (int sequence = 0; sequence < std::ssize(split.contents->frames); ++sequence) {
    const auto meta_of = [&](std::int64_t frame) { return dataset.meta(split.view(sequence, frame)); };
    const std::int64_t frames = split.contents->frames[sequence];
    StagePart part{.sequence = sequence};
    for (std::size_t stage = 0; part.frames.end < frames;) {
      observer.check_for_stop();
      const std::int64_t begin = part.frames.end;
      const Meta first = meta_of(begin);
      part.frames = {begin,
                     end_of_stage(begin, frames, [&](auto frame) { return meta_of(frame).stage == first.stage; })};
      if (joins_repeats && stage > 0 && first.stage_name == names[stage - 1]) {
        split.stages[stage - 1].back().frames.end = part.frames.end;
        continue;
      }
      if (labels == Labels::all) part.labelled.classes.set();
      if (labels == Labels::stage) part.labelled = {};
      part.labelled.add(first);
      if (!part.labelled.styles.empty()) check_can_part_styles(*split.contents);
      if (stage == split.stages.size()) {
        split.stages.emplace_back();
        names.push_back(first.stage_name);
      }
      split.stages[stage++].push_back(part);
    }
  }
  for (const std::string& name : names)
    split.stage_folders.push_back(numbered_name(split.stage_folders.size(), names.size(), name, 64));
}

ExportReport write_export(const ExportFormat& format, const Dataset& dataset, const ExportSettings& settings,
                          std::vector<ExportSplit> splits, RunObserver& observer) {
  const FolderLock lock(settings.out, FolderLock::Wait::yes);
  check_is_empty(settings.out);  // Another export may have filled it while we waited.
  const StagingFolder staging(settings.out);
  ExportJob job(dataset, settings, format, std::move(splits), staging.path(), observer);
  format.write(job);
  if (const std::vector<std::string> credits = credit_lines(dataset.manifest().attributions); !credits.empty())
    job.add_file("ATTRIBUTION.txt", fmt::format("{}\n", fmt::join(credits, "\n")));
  ExportReport report = job.finish();
  for (const fs::path& entry :
       std::vector<fs::path>(fs::directory_iterator(staging.path()), fs::directory_iterator())) {
    move_into_place(entry, settings.out / entry.filename());
  }
  return report;
}

}  // namespace

std::vector<std::string> export_format_names() {
  std::vector<std::string> names;
  for (const ExportFormat& format : export_formats()) names.push_back(format.name);
  return names;
}

ExportReport export_dataset(const ExportSettings& settings, RunObserver& observer) {
  const std::vector<ExportFormat> formats = export_formats();
  const ExportFormat& format = formats[find_named(formats, settings.format, "format")];
  check_options(settings, format);
  const Outputs needs = settings.shown.empty() ? format.needs : Outputs(settings.shown.begin(), settings.shown.end());
  const Dataset dataset(settings.dataset);
  check_is_apart(dataset, settings.out);
  check_is_empty(settings.out);
  std::vector<ExportSplit> splits = format.choose_splits(dataset, settings);
  for (ExportSplit& split : splits) {
    split.cameras = choose_cameras(split.contents->cameras, settings.camera);
    if (format.has_one_camera) split.cameras.resize(1);
    check_is_usable(dataset, *split.contents, format, needs);
    find_stages(dataset, split, settings.labels, format.joins_repeats, observer);
  }

  const bool existed = check_output_folder(settings.out);
  make_folder(settings.out);
  try {
    return write_export(format, dataset, settings, std::move(splits), observer);
  } catch (...) {
    std::error_code ignored;
    if (!existed) fs::remove(settings.out, ignored);  // Only if it is empty.
    throw;
  }
}

}  // namespace everstreet
