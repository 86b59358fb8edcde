#include "capture/generate/sync_log.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "capture/files/disk.hpp"
#include "capture/files/whole_file.hpp"

namespace everstreet {

SyncLog::SyncLog(DatasetWriter& writer, const std::vector<SplitContents>& splits, Shard shard,
                 std::chrono::seconds interval)
    : writer_(writer),
      record_(writer.origin_folder() / fmt::format("synced-{}-of-{}", shard.index, shard.count)),
      interval_(interval) {
  for (const SplitContents& split : splits) {
    std::vector<std::int64_t>& starts = sequence_starts_[split.name];
    std::exclusive_scan(split.frames.begin(), split.frames.end(), std::back_inserter(starts), std::int64_t{0});
  }
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(writer.origin_folder()))
    read_record(file);
}

void SyncLog::read_record(const std::filesystem::path& file) {
  try {
    const nlohmann::json record = nlohmann::json::parse(read_file(file));
    if (record.at("inode") != stamp_of(file).value().inode) return;
    for (const auto& [split, spans] : record.at("frames").items()) {
      for (const nlohmann::json& span : spans)
        synced_[split].push_back({{span.at(0), span.at(1)}, record.at("time_ns")});
    }
  } catch (const std::exception&) {
    // A power cut has damaged it, or its shard is replacing it. Without it, more frames are read.
  }
}

std::int64_t SyncLog::synced_at_ns(const std::string& split, int sequence, std::int64_t frame) const {
  const auto spans = synced_.find(split);
  if (spans == synced_.end()) return 0;
  const std::int64_t number = sequence_starts_.at(split).at(sequence) + frame;
  std::int64_t latest_ns = 0;
  for (const auto& [frames, time_ns] : spans->second) {
    if (frames.begin <= number && number < frames.end) latest_ns = std::max(latest_ns, time_ns);
  }
  return latest_ns;
}

void SyncLog::add(const SequenceRange& range) {
  const std::int64_t start = sequence_starts_.at(range.split).at(range.sequence);
  const std::scoped_lock lock(mutex_);
  Spans& spans = sound_[range.split];
  auto span = spans.emplace(start + range.frames.begin, start + range.frames.end).first;
  if (span != spans.begin() && std::prev(span)->second == span->first) --span;
  for (auto next = std::next(span); next != spans.end() && next->first == span->second; next = spans.erase(next)) {
    span->second = next->second;
  }
}

void SyncLog::sync_if_due() {
  const auto now = std::chrono::steady_clock::now();
  if (syncing_.valid() && syncing_.wait_until(now) == std::future_status::ready) syncing_.get();
  if (syncing_.valid() || now - last_begun_ < interval_) return;
  last_begun_ = now;
  syncing_ = std::async(std::launch::async, [this] { sync_and_record(); });
}

void SyncLog::sync() {
  if (syncing_.valid()) syncing_.get();
  sync_and_record();
}

void SyncLog::sync_and_record() {
  nlohmann::json record;
  {
    const std::scoped_lock lock(mutex_);
    record["frames"] = sound_;
  }
  // The time is a new file's, because a file server has a clock of its own.
  const std::filesystem::path staged = writer_.new_staged_path();
  write_staged_file(staged, "", record_);
  const FileStamp stamp = stamp_of(staged).value();
  sync_file_system(staged.parent_path());
  record["inode"] = stamp.inode;
  record["time_ns"] = stamp.changed_ns;
  write_staged_file(staged, record.dump() + "\n", record_);
  // The last record is on disk now and this one is not, so both are kept.
  std::error_code absent;
  std::filesystem::rename(record_, record_.string() + "-before", absent);
  move_into_place(staged, record_);
}

}  // namespace everstreet
