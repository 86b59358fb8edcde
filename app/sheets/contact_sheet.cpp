#include "app/sheets/contact_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "capture/image/false_color.hpp"
#include "capture/image/sweep_pictures.hpp"
#include "capture/stream/frame_stream.hpp"
#include "scene/scenario/find_named.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

int count_rows(const Schedule& schedule, std::optional<int> wanted, RunObserver& observer) {
  const auto is_shown = [&](int row) {
    return row < schedule.stage_count().value_or(row + 1) && (wanted ? row < *wanted : schedule.stage(row).cycle == 0);
  };
  int rows = 0;
  while (rows < SheetSettings::most_rows && is_shown(rows)) ++rows;
  if (is_shown(rows)) observer.note(fmt::format("The sheet shows the first {} stages only", rows));
  return rows;
}

std::vector<std::int64_t> frames_to_show(const Sequence& sequence, const Catalogue& catalogue) {
  std::vector<std::int64_t> frames;
  std::int64_t first = 0;
  for (const std::int64_t count : stage_frame_counts(sequence, catalogue)) {
    const auto settled = std::llround(std::ceil(sequence.schedule->stage(frames.size()).transition_s * sequence.fps));
    frames.push_back(first + std::min(std::max<std::int64_t>(count / 2, settled), count - 1));
    first += count;
  }
  return frames;
}

}  // namespace

ContactSheet draw_contact_sheet(const Scenario& scenario, ImportedModels imported, const SheetSettings& settings,
                                RunObserver& observer) {
  const Split& split = scenario.splits()[find_named(scenario.splits(), settings.split, "split")];
  Sequence sequence = scenario.sequence(split.name, 0);
  const std::vector<Camera> cameras = sequence.schedule->stage(0).factors.cameras;
  const std::size_t camera = find_named(cameras, settings.camera, "camera");
  const int rows = count_rows(*sequence.schedule, settings.rows, observer);
  sequence.schedule = std::make_shared<FirstStages>(sequence.schedule, rows);

  const Catalogue catalogue = with_programmes(make_catalogue(std::move(imported)));
  FrameStream stream(catalogue, scenario.classes(), {.hardware = settings.hardware, .slots = 2});
  stream.get_ready_for(sequence);
  observer.note(describe(stream.info()));

  constexpr int gap_px = 2;
  const Lens& lens = cameras[camera].lens;
  const int width = std::min(settings.cell_width_px, lens.width);
  const int height = std::max(1, lens.height * width / lens.width);
  const int columns = std::max<int>(1, sequence.outputs.size() + sequence.schedule->stage(0).factors.lidars.size());
  ContactSheet sheet{RgbImage(columns * (width + gap_px) - gap_px, rows * (height + gap_px) - gap_px),
                     {},
                     frames_to_show(sequence, catalogue)};
  const auto is_wanted = [&](const Moment& moment) {
    observer.check_for_stop();
    return moment.frame == sheet.frames[moment.stage];
  };
  stream.play(sequence, is_wanted, sheet.frames.back() + 1);
  while (const HeldFrame frame = stream.next()) {
    const Moment& moment = frame->moment;
    int column = 0;
    for (const Output output : sequence.outputs) {
      RgbImage cell = false_color(frame->views[camera], output, scenario.classes()).resized(width, height);
      if (column == 0) cell.caption(fmt::format("{}, frame {}", moment.stage_name, moment.frame), 0, 0);
      if (moment.stage == 0) cell.caption(name_of(output), 0, height - RgbImage::line_height_px);
      sheet.image.paste(cell, column++ * (width + gap_px), moment.stage * (height + gap_px));
    }
    for (std::size_t lidar = 0; lidar < frame->sweeps.size(); ++lidar) {
      RgbImage cell = sweep_from_above(frame->sweeps[lidar], scenario.classes(), {width, height});
      if (moment.stage == 0) cell.caption(moment.factors.lidars[lidar].name, 0, height - RgbImage::line_height_px);
      sheet.image.paste(cell, column++ * (width + gap_px), moment.stage * (height + gap_px));
    }
    sheet.stages.push_back(moment.stage_name);
  }
  return sheet;
}

}  // namespace everstreet
