// index.html, the page for looking through a dataset, and the files that it loads.
//
// A page opened from disk may show images and run scripts, but read no file. So what it needs to know comes as scripts
// under index.files/, and each is a function of the dataset alone, whichever shard writes it.
#pragma once

#include "capture/dataset/share.hpp"
#include "capture/generate/dataset_writer.hpp"
#include "capture/jobs/run_observer.hpp"

namespace everstreet {

/// A file of counts covers this many frames.
inline constexpr std::int64_t page_block_frames = 500;

/// Every this many frames have details: all of a short sequence, and ever fewer of long and later ones.
inline std::int64_t page_detail_stride(std::int64_t frames, int sequence) {
  return std::max<std::int64_t>(1, (frames * (sequence + 1) + 255) / 256);
}

inline bool has_page_details(const SplitContents& split, int sequence, std::int64_t frame) {
  return frame % page_detail_stride(split.frames.at(sequence), sequence) == 0;
}

std::filesystem::path page_details_path(const ViewAddress& view);

/// By the checksum on its last line.
bool is_sound_page_script(std::string_view text);

std::string page_html(const Manifest& manifest, const ClassTable& classes);

/// Puts a script for each camera at the front of a frame's files. It holds the `meta`, and small pictures of the
/// outputs that browsers cannot show, since they drop the low byte of 16-bit samples.
void add_page_details(std::vector<DatasetFile>& files, const Frame& frame, const Sequence& sequence,
                      const ClassTable& classes);

/// Writes the stages' factors and class counts for the blocks of frames that these ranges touch, from the `meta` that
/// is there. A block that was whole is left alone, unless its file is damaged.
void update_page_counts(const std::filesystem::path& folder, const std::vector<SequenceRange>& ranges,
                        DatasetWriter& writer, int threads, RunObserver& observer);

}  // namespace everstreet
