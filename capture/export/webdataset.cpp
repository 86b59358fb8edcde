// The format `webdataset`: tar shards of whole samples. No shard holds two stages.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numeric>
#include <optional>

#include "capture/export/export_view.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/image/npy.hpp"
#include "capture/image/samples.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

constexpr std::size_t tar_block_bytes = 512;
constexpr std::size_t shard_limit_bytes = std::size_t{1} << 30U;
constexpr int shard_limit_samples = 10'000;

/// A POSIX ustar entry, with no owner and the time 0, so that equal samples give equal bytes.
void append_tar_entry(std::string& tar, const std::string& name, std::string_view bytes) {
  EVERSTREET_ASSERT(name.size() < 100);
  std::string header(tar_block_bytes, '\0');
  const auto put = [&](std::size_t offset, std::string_view text) { header.replace(offset, text.size(), text); };
  put(0, name);
  put(100, "0000644");
  put(108, "0000000");
  put(116, "0000000");
  put(124, fmt::format("{:011o}", bytes.size()));
  put(136, "00000000000");
  put(148, "        0");  // The checksum counts as blanks; then the type, a plain file.
  put(257, "ustar");
  put(263, "00");
  put(148, fmt::format("{:06o}", std::accumulate(header.begin(), header.end(), 0)) + '\0');
  tar.append(header).append(bytes).append((tar_block_bytes - bytes.size() % tar_block_bytes) % tar_block_bytes, '\0');
}

/// The stored `meta` and its address, less the objects that --labels hides and the checksums of files that are not
/// here.
std::string sample_json(const ExportJob& job, const ExportView& view, std::vector<FilteredObject>& filtered) {
  using Json = nlohmann::ordered_json;
  Json json = Json::parse(read_file(job.dataset.folder() / meta_path(view.address)));
  json.erase("crc32");
  for (const auto& [key, labelled] :
       {std::pair{"objects", &view.meta.objects}, {"hidden_objects", &view.meta.hidden_objects}}) {
    if (!json.contains(key)) continue;
    Json kept = Json::array();
    auto next = labelled->begin();  // They are in the stored order.
    for (Json& object : json[key]) {
      if (next == labelled->end() || object.at("id") != next->id) continue;
      if (job.settings.by_style) object["category"] = job.categories.of(*next).id;
      if (view.list_if_filtered(*next++, filtered)) object["ignore"] = true;
      kept.push_back(std::move(object));
    }
    json[key] = std::move(kept);
  }
  json.update({{"split", view.address.split}, {"sequence", view.address.sequence}, {"camera", view.address.camera}});
  return json.dump();
}

/// As in "00-train_000_000012". The split is in it so that shards of several can be read together.
std::string sample_key(const Dataset& dataset, const ExportSplit& split, const ExportFrame& frame) {
  const std::vector<SplitContents>& splits = dataset.manifest().splits;
  return numbered_name(split.contents - splits.data(), splits.size(), split.contents->name) + "_" + frame.stem();
}

/// Readers turn every PNG into 8-bit colour, so ids, depth and flow go as arrays.
std::string sample_entries(const ExportJob& job, const ExportSplit& split, const ExportFrame& frame,
                           std::vector<FilteredObject>& filtered) {
  const ExportView view(job, frame, {Output::semantic, Output::flow});
  const std::string key = sample_key(job.dataset, split, frame);
  const Encoding encoding = split.contents->encoding;
  std::string tar;
  const auto add = [&](std::string_view name, std::string_view extension, const std::string& bytes) {
    append_tar_entry(tar, fmt::format("{}.{}{}", key, name, extension), bytes);
  };
  const auto add_array = [&]<typename Sample>(std::string_view name, const Image<Sample>& image) {
    add(name, ".npy", encode_npy<Sample>(image.width, image.height, image.samples));
  };
  for (const Output output : split.contents->outputs) {
    const std::string_view name = name_of(output);
    if (output == Output::semantic) {
      add_array(name, view.semantic);
    } else if (output == Output::instance || output == Output::flow) {
      add_array(name, output == Output::flow ? view.flow : view.instance);
    } else if (output == Output::depth && !encoding.float_depth) {
      const Image<float> depth_m = job.dataset.depth_m(frame.view, &view.meta);
      add_array(name, converted<std::uint16_t>(depth_m, to_256ths));
      add_array(name_of(Output::far_depth), converted<std::uint16_t>(depth_m, far_depth_sample));
    } else if (is_image(output)) {
      add(name, extension_of(output, encoding), job.dataset.file_bytes(frame.view, output, &view.meta));
    }
  }
  append_tar_entry(tar, key + ".json", sample_json(job, view, filtered));
  return tar;
}

class TarShards {
 public:
  TarShards(ExportJob& job, std::filesystem::path stem) : job_(job), stem_(std::move(stem)) {}

  void add(const std::string& sample) {
    if (samples_ == shard_limit_samples || bytes_ + sample.size() > shard_limit_bytes) finish();
    if (!file_) file_.emplace(job_.place_file(fmt::format("{}-{:06}.tar", stem_.string(), shards_++)));
    file_->append(sample);
    bytes_ += sample.size();
    ++samples_;
  }

  void finish() {
    if (!file_) return;
    file_->append(std::string(2 * tar_block_bytes, '\0'));
    file_->finish();
    file_.reset();
    bytes_ = 0;
    samples_ = 0;
  }

 private:
  ExportJob& job_;
  std::filesystem::path stem_;
  std::optional<LineFile> file_;
  int shards_ = 0;
  int samples_ = 0;
  std::size_t bytes_ = 0;
};

void write_webdataset(ExportJob& job) {
  for (const ExportSplit& split : job.splits) {
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      TarShards shards(job, split.folder / split.stage_folders[stage]);
      job.stream_frames(split, stage, split.stages[stage], split.cameras, [&](const ExportFrame& frame) {
        ConvertedFrame result;
        result.ending = [&shards, sample = sample_entries(job, split, frame, result.filtered)] { shards.add(sample); };
        return result;
      });
      shards.finish();
    }
  }
  job.add_file(classes_file, read_file(job.dataset.folder() / classes_file));
  if (job.settings.by_style) {
    nlohmann::ordered_json categories = nlohmann::ordered_json::array();
    for (const Category& category : job.categories.all())
      categories.push_back({{"id", category.id}, {"name", category.name}});
    job.add_file("categories.json", categories.dump(2) + "\n");
  }
  add_stage_list(job);
}

}  // namespace

ExportFormat webdataset_format() {
  return {.name = "webdataset",
          .choose_splits = choose_named_splits,
          .write = write_webdataset,
          .options = {"--split", "--classes"},
          .fate_of_filtered = "marked with ignore"};
}

}  // namespace everstreet
