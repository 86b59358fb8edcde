#include "capture/generate/generate.hpp"

#include <fmt/chrono.h>

#include <chrono>
#include <numeric>

#include "capture/dataset/layout.hpp"
#include "capture/dataset/program_version.hpp"
#include "capture/files/file_lock.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/generate/dataset_writer.hpp"
#include "capture/generate/page.hpp"
#include "capture/generate/resume.hpp"
#include "capture/jobs/worker_pool.hpp"
#include "core/error.hpp"
#include "core/parallel.hpp"
#include "scene/scenario/find_named.hpp"
#include "scene/scenario/labels.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/map/map_world.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

void check_storable(const Scenario& scenario) {
  for (const Split& split : scenario.splits()) {
    if (!scenario.sequence(split.name, 0).schedule->stage_count()) {
      throw InputError(
          fmt::format("split '{}' has `repeat: forever`, which cannot be stored; give a number, as with --set repeat=3",
                      split.name));
    }
    if (split.name == runs_folder || split.name == manifest_file || split.name == classes_file) {
      throw InputError(fmt::format("a dataset needs the name '{}' for itself; rename the split", split.name));
    }
  }
}

/// Without its renderer and splits.
Manifest checked_manifest(const Scenario& scenario, const ImportedModels& imported,
                          const std::filesystem::path& folder) {
  check_storable(scenario);
  Manifest manifest{scenario.resolved_json(), imported.input_hashes, program_version(), {}, {}};
  manifest.input_hashes.merge(scenario.input_hashes());
  manifest.attributions = scenario.attributions();
  manifest.styles = style_labels(scenario.classes(), scenario.models());
  check_dataset_folder(folder, manifest);
  return manifest;
}

/// Without its frames.
SplitContents describe_split(const Sequence& first) {
  SplitContents contents{first.split, first.fps, first.outputs, {}, {}, first.encoding};
  contents.has_far_depth = first.outputs.contains(Output::depth) && !first.encoding.float_depth;
  const PlayedStage stage = first.schedule->stage(0);
  for (const Camera& camera : stage.factors.cameras) {
    contents.cameras.push_back({camera.name, camera.lens.width, camera.lens.height});
  }
  for (const Lidar& lidar : stage.factors.lidars) contents.lidars.push_back(lidar.name);
  return contents;
}

bool has_stage_in_tiles(const Schedule& schedule) {
  for (std::int64_t index = 0; index < schedule.stage_count().value(); ++index) {
    const PlayedStage stage = schedule.stage(index);
    if (stage.frames == 0 || stage.cycle > 0) return stage.frames == 0;
  }
  return false;
}

/// Counts the frames of those sequences only that `stored` lacks.
std::vector<SplitContents> list_contents(const Scenario& scenario, const Catalogue& catalogue,
                                         const std::vector<SplitContents>& stored, RunObserver& observer) {
  std::vector<SplitContents> splits;
  for (const Split& split : scenario.splits()) {
    const Sequence first = scenario.sequence(split.name, 0);
    std::vector<std::int64_t>& frames = splits.emplace_back(describe_split(first)).frames;
    const auto counted = std::ranges::find(stored, split.name, &SplitContents::name);
    if (counted != stored.end()) frames = counted->frames;
    if (std::ssize(frames) < split.sequence_count && has_stage_in_tiles(*first.schedule)) {
      observer.note(fmt::format("Counting the frames of split '{}' by driving sequences {} to {}", split.name,
                                frames.size(), split.sequence_count - 1));
    }
    while (std::ssize(frames) < split.sequence_count) {
      observer.check_for_stop();
      const std::vector<std::int64_t> counts =
          stage_frame_counts(scenario.sequence(split.name, static_cast<int>(frames.size())), catalogue);
      frames.push_back(std::reduce(counts.begin(), counts.end()));
    }
    frames.resize(split.sequence_count);
  }
  return splits;
}

/// Fills in the manifest's splits. The first run to come counts their frames; other shards wait, and read its counts.
DatasetWriter open_dataset(const std::filesystem::path& folder, Manifest& manifest, const Scenario& scenario,
                           const Catalogue& catalogue, RunObserver& observer) {
  check_dataset_folder(folder, manifest);  // Before the lock leaves its file.
  const FileLock lock(folder / runs_folder / resume_folder / "lock", [&] { observer.check_for_stop(); });
  const Manifest stored = check_dataset_folder(folder, manifest).value_or(Manifest());
  manifest.splits = list_contents(scenario, catalogue, stored.splits, observer);
  return {folder, manifest, scenario.classes()};
}

/// Draws frames on this thread while others encode and write them.
struct Recorder {
  const Scenario& scenario;
  const Catalogue& catalogue;
  FrameStream& stream;
  const std::vector<SplitContents>& splits;
  DatasetWriter& writer;
  SyncLog& log;
  RunObserver& observer;
  std::atomic<std::int64_t> written = 0;
  std::optional<std::chrono::steady_clock::time_point> first_drawn;

  void record(const Share& share, int encoders) {
    const auto show_progress = [&] {
      observer.progress(share.whole_frames + written, share.whole_frames + share.missing_frames);
    };
    show_progress();
    WorkerPool pool(encoders);
    for (const SequenceWork& work : share.work) {
      const auto sequence = std::make_shared<const Sequence>(scenario.sequence(work.split, work.sequence));
      const auto is_wanted = [&watcher = observer, work](const Moment& moment) {
        watcher.check_for_stop();
        return work.lacks(moment.frame);
      };
      stream.play(*sequence, is_wanted, work.missing.back().end);
      while (HeldFrame frame = stream.next()) {
        if (!first_drawn) first_drawn = std::chrono::steady_clock::now();
        pool.submit([this, sequence, held = std::shared_ptr<const Frame>(std::move(frame))]() mutable {
          write(std::move(held), *sequence);
        });
        log.sync_if_due();
        show_progress();
        observer.check_for_stop();
      }
    }
    pool.finish();
    show_progress();
  }

  void write(std::shared_ptr<const Frame> frame, const Sequence& sequence) {
    std::vector<DatasetFile> files = encode_frame(*frame, sequence, catalogue, scenario.classes());
    const std::int64_t index = frame->moment.frame;
    if (has_page_details(splits[find_named(splits, sequence.split, "split")], sequence.index, index)) {
      add_page_details(files, *frame, sequence, scenario.classes());
    }
    frame.reset();  // Frees its slot before the wait for the disk.
    writer.commit(files);
    log.add({sequence.split, sequence.index, {index, index + 1}});
    ++written;
  }
};

void record_run(DatasetWriter& writer, const RunReport& report) {
  const std::string name = fmt::format("{:%Y%m%d-%H%M%S}-{}.json", fmt::gmtime(std::time(nullptr)), unique_token());
  try {
    writer.commit({{std::filesystem::path(runs_folder) / name, report.json().text() + "\n"}});
  } catch (const RunError& error) {
    if (report.outcome == RunReport().outcome) warn(error.what());  // Otherwise the same cause is being reported.
  }
}

/// Spares the next run some reading. What stopped this one is the failure to report, and may well stop this too.
void sync_after_failure(SyncLog& log) {
  try {
    log.sync();
  } catch (const RunError&) {
  }
}

}  // namespace

double RunReport::frames_per_s() const {
  return frames_written > 1 ? static_cast<double>(frames_written - 1) / (seconds - first_frame_s) : 0.0;
}

JsonObject RunReport::json() const {
  JsonObject json;
  json.add("outcome", outcome).add("frames_written", frames_written).add("frames_kept", frames_kept);
  json.add("frames_checked", frames_checked);
  json.add("shard", std::array{shard.index, shard.count}).add("backend", stream.backend).add("device", stream.device);
  json.add("renderer", stream.renderer).add("interop", stream.interop).add("threads", threads);
  json.add("seconds", static_cast<float>(seconds)).add("first_frame_s", static_cast<float>(first_frame_s));
  return json.add("frames_per_s", static_cast<float>(frames_per_s()));
}

void check_can_generate(const Scenario& scenario, const std::filesystem::path& folder) {
  checked_manifest(scenario, import_models(scenario.models()), folder);
}

RunReport generate_dataset(const Scenario& scenario, const GenerateSettings& settings, RunObserver& observer) {
  const auto start = std::chrono::steady_clock::now();
  ImportedModels imported = import_models(scenario.models());
  Manifest manifest = checked_manifest(scenario, imported, settings.folder);

  const Catalogue catalogue = with_programmes(make_catalogue(std::move(imported)));
  for (const Split& split : scenario.splits()) check_traffic_fits(scenario.sequence(split.name, 0), catalogue);
  const int threads = settings.hardware.threads > 0 ? settings.hardware.threads : available_cores();
  const int encoders = encoder_count(threads);
  constexpr int slots_being_drawn = 2;
  const int slots = encoders + static_cast<int>(WorkerPool::queue_limit) + slots_being_drawn;
  FrameStream stream(catalogue, scenario.classes(),
                     {.hardware = settings.hardware, .slots = slots, .runs_ahead = true});
  stream.get_ready_for(scenario.sequence(scenario.splits().front().name, 0));
  observer.note(describe(stream.info()));

  manifest.renderer = stream.info().renderer;
  DatasetWriter writer = open_dataset(settings.folder, manifest, scenario, catalogue, observer);
  std::vector<SplitContents> wanted = manifest.splits;
  if (settings.only_first) {
    wanted.resize(1);
    wanted[0].frames = {*settings.only_first};
  }
  SyncLog log(writer, manifest.splits, settings.shard);
  const Share share = resume_share(settings.folder, shard_ranges(wanted, settings.shard), log, threads, observer);

  Recorder recorder{scenario, catalogue, stream, manifest.splits, writer, log, observer};
  const auto finish = [&](const std::string& outcome) {
    const auto since_start = [&](auto time) { return std::chrono::duration<double>(time - start).count(); };
    RunReport report{stream.info(),    settings.shard,     threads,
                     recorder.written, share.whole_frames, share.checked_frames};
    report.seconds = since_start(std::chrono::steady_clock::now());
    report.first_frame_s = since_start(recorder.first_drawn.value_or(start));
    report.outcome = outcome;
    record_run(writer, report);
    return report;
  };
  try {
    recorder.record(share, encoders);
    update_page_counts(settings.folder, share.ranges, writer, threads, observer);
  } catch (const std::exception& error) {
    finish(error.what());
    sync_after_failure(log);
    observer.note(fmt::format("{} of {} frames are whole; the same command continues from there",
                              share.whole_frames + recorder.written, share.whole_frames + share.missing_frames));
    throw;
  }
  RunReport report = finish(RunReport().outcome);
  log.sync();
  return report;
}

}  // namespace everstreet
