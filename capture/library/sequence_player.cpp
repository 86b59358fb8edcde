#include "capture/library/sequence_player.hpp"

#include "capture/generate/frame_files.hpp"
#include "capture/image/jpeg.hpp"
#include "capture/image/samples.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

/// With what the encoding would lose already lost, so that it equals a stored view.
StreamView owned_view(const ViewCapture& capture, Encoding encoding) {
  StreamView view{{}, capture.width, capture.height};
  for_each_image([](Output /*output*/, auto& own, const auto& lent) { own.assign(lent.begin(), lent.end()); }, view,
                 capture);
  if (!capture.depth.empty()) {
    view.depth_m.resize(capture.depth.size());
    std::ranges::transform(capture.depth, capture.far_depth, view.depth_m.begin(), joined_depth_m);
  }
  if (encoding.jpeg_rgb && !view.rgb.empty())
    view.rgb = decode_jpeg(encode_jpeg(view.width, view.height, view.rgb), "rgb").samples;
  return view;
}

}  // namespace

StreamSweep owned_sweep(const SweepCapture& capture) {
  const auto* points = reinterpret_cast<const float*>(capture.points.data());
  const auto* beams = reinterpret_cast<const float*>(capture.beams.data());
  return {{},
          {points, points + 4 * capture.points.size()},
          {capture.labels.begin(), capture.labels.end()},
          {beams, beams + 2 * capture.beams.size()}};
}

SequencePlayer::SequencePlayer(const Scenario& scenario, const StreamSettings& settings)
    : scenario_(scenario),
      catalogue_(with_programmes(make_catalogue(scenario))),
      frames_(catalogue_, scenario.classes(), settings) {}

void SequencePlayer::play(const Sequence& sequence, FrameStream::Filter wanted, DriveOptions options) {
  sequence_ = sequence;
  const auto note_labels = [this, is_wanted = std::move(wanted)](const Moment& moment) {
    {
      const std::scoped_lock lock(mutex_);
      if (moment.frame == 0) {
        first_labelled_.clear();
        first_styles_.clear();
      }
      for (const ClassId id : moment.factors.labelled) first_labelled_.try_emplace(id, moment.frame);
      for (const std::string& style : moment.factors.labelled_styles) first_styles_.try_emplace(style, moment.frame);
    }
    return is_wanted(moment);
  };
  frames_.play(sequence_, note_labels, {}, std::move(options));
}

std::optional<StreamFrame> SequencePlayer::next() {
  const HeldFrame frame = frames_.next();
  return frame ? std::optional(owned(*frame)) : std::nullopt;
}

void SequencePlayer::add_labels(StreamFrame& frame) const {
  const std::scoped_lock lock(mutex_);
  for (const auto& [id, first_frame] : first_labelled_) {
    if (first_frame <= frame.index) frame.labelled_so_far.push_back(static_cast<int>(id));
  }
  for (const auto& [style, first_frame] : first_styles_) {
    if (first_frame <= frame.index) frame.styles_labelled_so_far.push_back(style);
  }
}

StreamFrame SequencePlayer::owned(const Frame& frame) const {
  StreamFrame result{sequence_.index, frame.moment.frame, frame.moment.stage};
  add_labels(result);
  for (std::size_t index = 0; index < frame.views.size(); ++index) {
    StreamView& view = result.views.emplace_back(owned_view(frame.views[index], sequence_.encoding));
    view.camera = frame.moment.factors.cameras[index].name;
    view.meta_json = meta_json(frame, index, sequence_, catalogue_, scenario_.classes(), {});
  }
  for (std::size_t index = 0; index < frame.sweeps.size(); ++index) {
    StreamSweep& sweep = result.sweeps.emplace_back(owned_sweep(frame.sweeps[index]));
    sweep.lidar = frame.moment.factors.lidars[index].name;
    sweep.meta_json = meta_json(frame, frame.views.size() + index, sequence_, catalogue_, scenario_.classes(), {});
  }
  return result;
}

}  // namespace everstreet
