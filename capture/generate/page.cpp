#include "capture/generate/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "capture/dataset/dataset.hpp"
#include "capture/files/json_text.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/image/false_color.hpp"
#include "capture/image/jpeg.hpp"
#include "capture/image/pose_figure.hpp"
#include "capture/jobs/worker_pool.hpp"
#include "core/embedded_file.hpp"
#include "core/error.hpp"

namespace everstreet {

std::span<const EmbeddedFile> page_files();

namespace {

std::string page_part(std::string_view name) {
  return std::string(
      std::ranges::find_if(page_files(), [&](const EmbeddedFile& file) { return file.path.ends_with(name); })->text);
}

std::string replaced(std::string text, std::string_view mark, std::string_view by) {
  for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + by.size()))
    text.replace(at, mark.size(), by);
  return text;
}

std::filesystem::path page_script_path(const ViewAddress& view, std::string_view kind) {
  return page_folder / sequence_path(view.split, view.sequence) / view.camera /
         fmt::format("{}-{:06}.js", kind, view.frame);
}

constexpr std::string_view checksum_mark = "// crc32 ";

std::string checksum_line(std::string_view text) { return fmt::format("{}{:08x}\n", checksum_mark, crc32_of(text)); }

/// The JSON goes as a string, so that no name in it can mean anything to JavaScript.
std::string page_script(const JsonObject& data, std::string_view comment = "") {
  const std::string text = fmt::format("everstreet.take({});\n{}", json_text(data.text()), comment);
  return text + checksum_line(text);
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (; !bytes.empty(); bytes.remove_prefix(std::min<std::size_t>(3, bytes.size()))) {
    std::uint32_t bits = 0;
    for (std::size_t place = 0; place < 3; ++place)
      bits = bits << 8U | (place < bytes.size() ? static_cast<std::uint8_t>(bytes[place]) : 0U);
    for (std::size_t place = 0; place < 4; ++place)
      text += place <= bytes.size() ? digits[bits >> (18 - 6 * place) & 63U] : '=';
  }
  return text;
}

/// Keeps every few pixels of a view, so that pictures cost little to colour and to store.
struct ThinnedView {
  const ViewCapture& full;
  int step = (std::max(full.width, full.height) + 479) / 480;
  int width = std::max(1, full.width / step);
  int height = std::max(1, full.height / step);

  template <typename Sample>
  [[nodiscard]] std::vector<Sample> thinned(std::span<const Sample> samples, std::size_t channels) const {
    std::vector<Sample> kept(samples.empty() ? 0 : channels * width * height);
    for (std::size_t pixel = 0; pixel < kept.size() / channels; ++pixel) {
      const std::size_t row = (2 * (pixel / width) + 1) * full.height / (2 * height);
      const std::size_t column = (2 * (pixel % width) + 1) * full.width / (2 * width);
      std::copy_n(&samples[channels * (row * full.width + column)], channels, &kept[channels * pixel]);
    }
    return kept;
  }

  [[nodiscard]] JsonObject pictures(const ClassTable& classes) const {
    const std::vector<std::uint16_t> instance = thinned(full.instance.samples, 1);
    const std::vector<float> depth_m = thinned(full.depth_m.samples, 1);
    const std::vector<std::uint16_t> flow = thinned(full.flow.samples, 3);
    ViewCapture view{.width = width, .height = height, .objects = full.objects};
    view.instance = {width, height, 1, instance};
    view.depth_m = {width, height, 1, depth_m};
    view.flow = {width, height, 3, flow};
    JsonObject json;
    const auto add = [&](Output output) {
      const RgbImage image = false_color(view, output, classes);
      json.add(name_of(output), output == Output::instance
                                    ? "data:image/png;base64," + base64(encode_png(width, height, image.samples()))
                                    : "data:image/jpeg;base64," + base64(encode_jpeg(width, height, image.samples())));
    };
    if (!instance.empty()) add(Output::instance);
    if (!depth_m.empty()) add(Output::depth);
    if (!flow.empty()) add(Output::flow);
    return json;
  }
};

/// The part of a stage that lies in one block.
struct StageTally {
  std::int64_t first_frame = 0;
  std::int64_t frames = 0;
  Meta last;
  std::map<ClassId, std::array<std::int64_t, 2>> objects_and_pixels;

  [[nodiscard]] JsonObject json() const {
    std::vector<std::array<std::int64_t, 3>> counts;
    counts.reserve(objects_and_pixels.size());
    for (const auto& [id, sums] : objects_and_pixels) counts.push_back({static_cast<int>(id), sums[0], sums[1]});
    JsonObject json;
    json.add("stage", last.stage).add("name", last.stage_name).add("first", first_frame).add("last", last.frame);
    return json.add("frames", frames).add("counts", counts).add("factors", RawJson{last.factors_json});
  }
};

struct CountBlock {
  const Dataset& dataset;
  ViewAddress first;
  std::int64_t end_frame;

  static constexpr std::string_view whole_mark = "// whole\n";

  [[nodiscard]] std::vector<ViewAddress> written_views() const {
    std::vector<ViewAddress> views;
    std::error_code ignored;
    for (ViewAddress view = first; view.frame < end_frame; ++view.frame) {
      if (std::filesystem::exists(dataset.folder() / meta_path(view), ignored)) views.push_back(view);
    }
    return views;
  }

  [[nodiscard]] std::string script(const std::vector<ViewAddress>& views) const {
    std::vector<StageTally> tallies;
    std::int64_t counted = 0;
    for (const ViewAddress& view : views) {
      Meta meta;
      try {
        meta = dataset.meta(view);
      } catch (const RunError&) {
        continue;  // It is for `verify` to report.
      }
      if (tallies.empty() || tallies.back().last.stage != meta.stage) tallies.push_back({view.frame});
      StageTally& tally = tallies.back();
      for (const StoredObject& object : std::exchange(meta.objects, {})) {
        ++tally.objects_and_pixels[object.class_id][0];
        tally.objects_and_pixels[object.class_id][1] += object.pixels;
      }
      tally.last = std::move(meta);
      ++tally.frames;
      ++counted;
    }
    std::vector<JsonObject> stages(tallies.size());
    std::ranges::transform(tallies, stages.begin(), &StageTally::json);
    return page_script(JsonObject().add("stages", stages), counted == end_frame - first.frame ? whole_mark : "");
  }

  [[nodiscard]] bool is_whole(const std::filesystem::path& file) const {
    if (!std::filesystem::exists(dataset.folder() / file)) return false;
    const std::string text = read_file(dataset.folder() / file);
    return is_sound_page_script(text) && text.find(whole_mark) != std::string::npos;
  }

  void update(DatasetWriter& writer) const {
    const std::filesystem::path file = page_script_path(first, "counts");
    if (is_whole(file)) return;
    // Another shard may finish this block meanwhile, and we must not be the last to write with the older counts.
    constexpr int most_rounds = 3;
    std::size_t counted = 0;
    for (int round = 0; round < most_rounds; ++round) {
      const std::vector<ViewAddress> views = written_views();
      if (std::exchange(counted, views.size()) == views.size()) return;
      writer.commit({{file, script(views)}});
    }
  }
};

}  // namespace

std::filesystem::path page_details_path(const ViewAddress& view) { return page_script_path(view, "details"); }

bool is_sound_page_script(std::string_view text) {
  const std::size_t last_line = text.rfind(checksum_mark);
  return last_line != std::string_view::npos && text.substr(last_line) == checksum_line(text.substr(0, last_line));
}

std::string page_html(const Manifest& manifest, const ClassTable& classes) {
  std::vector<JsonObject> splits;
  for (const SplitContents& split : manifest.splits) {
    std::vector<std::int64_t> strides;
    strides.reserve(split.frames.size());
    for (const std::int64_t frames : split.frames)
      strides.push_back(page_detail_stride(frames, static_cast<int>(strides.size())));
    splits.push_back(split_json(split).add("strides", strides));
  }
  JsonObject data;
  data.add("splits", splits).add("classes", RawJson{classes_json(classes)}).add("block_frames", page_block_frames);
  data.add("depth_colors", metre_colors())
      .add("links", keypoint_links)
      .add("credits", credit_lines(manifest.attributions));
  std::string html = replaced(page_part("index.html"), "/* page.css */", page_part("page.css"));
  html = replaced(html, "/* page.js */", page_part("page.js"));
  // Last, and with no `<`, so that a name can neither be taken for a mark nor close its element.
  return replaced(html, "/* dataset */", replaced(data.text(), "<", "\\u003c"));
}

void add_page_details(std::vector<DatasetFile>& files, const Frame& frame, const Sequence& sequence,
                      const ClassTable& classes) {
  for (std::size_t camera = 0; camera < frame.views.size(); ++camera) {
    const ViewAddress view{sequence.split, sequence.index, frame.moment.factors.cameras.at(camera).name,
                           frame.moment.frame};
    JsonObject details;
    details.add("meta", RawJson{std::ranges::find(files, meta_path(view), &DatasetFile::path)->bytes});
    details.add("pictures", ThinnedView{frame.views[camera]}.pictures(classes));
    files.insert(files.begin(), {page_details_path(view), page_script(details)});
  }
}

void update_page_counts(const std::filesystem::path& folder, const std::vector<SequenceRange>& ranges,
                        DatasetWriter& writer, int threads, RunObserver& observer) {
  const Dataset dataset(folder);
  WorkerPool pool(threads);
  for (const auto& [split, sequence, frames] : ranges) {
    const SplitContents& contents = dataset.split_of({split});
    for (std::int64_t first = frames.begin - frames.begin % page_block_frames; first < frames.end;
         first += page_block_frames) {
      for (const CameraContents& camera : contents.cameras) {
        observer.check_for_stop();
        const CountBlock block{dataset,
                               {split, sequence, camera.name, first},
                               std::min(first + page_block_frames, contents.frames.at(sequence))};
        pool.submit([block, &writer] { block.update(writer); });
      }
    }
  }
  pool.finish();
}

}  // namespace everstreet
