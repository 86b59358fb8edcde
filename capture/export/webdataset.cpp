// The format `webdataset`: tar shards of whole samples. No shard holds two stages.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numeric>
#include <optional>
#include <set>

#include "capture/export/export_view.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/image/npy.hpp"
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

/// The stored `meta`, less the objects that the view has lost and the checksums of files that are not here.
std::string sample_json(const Dataset& dataset, const ExportView& view) {
  nlohmann::ordered_json json = nlohmann::ordered_json::parse(read_file(dataset.folder() / meta_path(view.address)));
  json.erase("crc32");
  for (const auto& [key, kept] :
       {std::pair{"objects", &view.meta.objects}, {"hidden_objects", &view.meta.hidden_objects}}) {
    if (!json.contains(key)) continue;
    std::set<std::uint64_t> ids;
    for (const StoredObject& object : *kept) ids.insert(object.id);
    std::erase_if(json[key].get_ref<nlohmann::ordered_json::array_t&>(), [&](const nlohmann::ordered_json& object) {
      return !ids.contains(object.at("id").get<std::uint64_t>());
    });
  }
  return json.dump();
}

/// Readers turn every PNG into 8-bit colour, so ids, depth and flow go as arrays.
std::string sample_entries(const ExportJob& job, const ExportSplit& split, const ExportFrame& frame) {
  const ExportView view(job, frame, {Output::semantic, Output::flow});
  const Encoding encoding = split.contents->encoding;
  std::string tar;
  for (const Output output : split.contents->outputs) {
    const auto add = [&](std::string_view extension, const std::string& bytes) {
      append_tar_entry(tar, fmt::format("{}.{}{}", frame.stem(), name_of(output), extension), bytes);
    };
    const auto add_array = [&]<typename Sample>(const Raster<Sample>& image) {
      add(".npy", encode_npy<Sample>(image.width, image.height, image.samples));
    };
    if (output == Output::semantic) {
      add_array(view.semantic);
    } else if (output == Output::instance || output == Output::flow) {
      add_array(output == Output::flow ? view.flow : view.instance);
    } else if (output == Output::depth && !encoding.float_depth) {
      add_array(job.dataset.image<std::uint16_t>(frame.view, output, &view.meta));
    } else if (is_image(output)) {
      add(extension_of(output, encoding), job.dataset.file_bytes(frame.view, output, &view.meta));
    }
  }
  append_tar_entry(tar, frame.stem() + ".json", sample_json(job.dataset, view));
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
      job.stream_frames(split, stage, split.stages[stage], [&](const ExportFrame& frame) {
        return [&shards, sample = sample_entries(job, split, frame)] { shards.add(sample); };
      });
      shards.finish();
    }
  }
  job.add_file(classes_file, read_file(job.dataset.folder() / classes_file));
  add_stage_list(job);
}

}  // namespace

ExportFormat webdataset_format() { return {"webdataset", {}, choose_named_splits, write_webdataset}; }

}  // namespace everstreet
