// The stream's threads, its shared poses and its growing buffers.
#include "capture/stream/frame_stream.hpp"
#include "capture/image/false_color.hpp"
#include "capture/stream/screen_picture.hpp"

#include <gtest/gtest.h>

#include <condition_variable>
#include <mutex>

#include "gl/driver/resources.hpp"
#include "scene/scenario/scenario.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/performers/crowd.hpp"
#include "sim/step/checks.hpp"
#include "tests/box_world.hpp"
#include "tests/strict_interop.hpp"

namespace everstreet {
namespace {

/// Counts the simulation's steps, and lets another thread wait for them.
class StepCount {
 public:
  [[nodiscard]] DriveOptions options() {
    return {.before_step = [this](const World& /*world*/) {
      const std::scoped_lock lock(mutex_);
      ++steps_;
      changed_.notify_all();
    }};
  }

  /// False if they never come.
  bool reaches(int steps) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, std::chrono::minutes(1), [&] { return steps_ >= steps; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  int steps_ = 0;
};

/// A device that is still drawing until `wait` returns.
class SlowReadback final : public ReadbackDriver {
 public:
  explicit SlowReadback(std::function<void()> wait) : wait_(std::move(wait)) {}

  std::span<const std::byte> start_copy(int slot, unsigned buffer, std::size_t first, std::size_t bytes) override {
    return real_->start_copy(slot, buffer, first, bytes);
  }
  bool has_passed(int /*slot*/) override { return false; }
  void wait(int slot) override {
    wait_();
    real_->wait(slot);
  }

 private:
  std::function<void()> wait_;
  std::unique_ptr<ReadbackDriver> real_ = make_gl_readback();
};

class Streaming : public testing::Test {
 protected:
  Streaming() {
    buffer.size_of = [](unsigned name) {
      GLint bytes = 0;
      glGetNamedBufferParameteriv(name, GL_BUFFER_SIZE, &bytes);
      return bytes;
    };
    buffer.receive = [](unsigned name, auto bytes) { glNamedBufferSubData(name, 0, bytes.size(), bytes.data()); };
  }

  static Sequence small(PlayedStage stage) {
    stage.factors.cameras = {{.lens = {64, 36, 32.0, 32.0, 31.5, 17.5}}};
    Sequence sequence = sequence_of({stage}, 1);
    sequence.outputs = {Output::instance, Output::depth};
    return sequence;
  }

  std::vector<std::uint64_t> hashes(const StreamSettings& settings, DriveOptions options = {}) {
    FrameStream stream(catalogue, classes, settings);
    stream.play(sequence, {}, {}, std::move(options));
    EXPECT_EQ(stream.info().interop, settings.make_interop != nullptr && buffer.is_shareable);
    std::vector<std::uint64_t> all;
    while (const HeldFrame frame = stream.next()) {
      EXPECT_EQ(frame->moment.frame, std::ssize(all));
      const ViewCapture& view = frame->views[0];
      all.push_back(hash_bytes(std::as_bytes(view.instance.samples),
                               hash_bytes(std::as_bytes(view.depth.samples), view.objects.size())));
    }
    return all;
  }

  [[nodiscard]] StreamSettings shared(int batch) {
    return {.hardware = {Backend::cpu, {}, 0, batch}, .runs_ahead = true, .make_interop = [this] {
              return std::make_unique<StrictInterop>(buffer);
            }};
  }

  Catalogue catalogue = box_catalogue();
  ClassTable classes;
  Sequence sequence = small(box_stage("a", 12));
  SharedBuffer buffer;
  StepCount steps;
  StreamSettings plain{.hardware = {Backend::cpu}, .slots = 1};
};

TEST_F(Streaming, GivesTheSameFramesAheadInBatchesAndWithSharedPoses) {
  const std::vector<std::uint64_t> expected = hashes(plain);
  ASSERT_EQ(std::set(expected.begin(), expected.end()).size(), 12U);
  EXPECT_EQ(hashes({.hardware = {Backend::cpu}, .runs_ahead = true}), expected);
  EXPECT_EQ(hashes(shared(3)), expected);
  EXPECT_EQ(buffer.mappings, 5);
  buffer.is_shareable = false;
  EXPECT_EQ(hashes(shared(1)), expected);
}

TEST_F(Streaming, AScreenPictureShowsWithoutReadingBackWhatFalseColourMakesOfTheImages) {
  sequence.outputs = {Output::rgb,    Output::semantic, Output::instance, Output::depth,
                      Output::normal, Output::flow,     Output::albedo};
  sequence.quality = Quality::fast;
  FrameStream reading(catalogue, classes, plain);
  reading.play(sequence);
  const HeldFrame whole = reading.next();
  const ViewCapture& view = whole->views[0];
  plain.reads_back = ReadsBack::lists;
  FrameStream showing(catalogue, classes, plain);
  showing.play(sequence);
  const HeldFrame listed = showing.next();
  EXPECT_TRUE(listed->views[0].rgb.empty() && listed->views[0].depth.empty());
  ASSERT_EQ(listed->views[0].objects.size(), view.objects.size());

  ScreenPicture picture(showing, classes);
  for (const Output output : sequence.outputs) {
    RgbImage expected = false_color(view, Output::rgb, classes);
    expected.paste(false_color(view, output, classes).cropped(5, 0, 59, 36), 5, 0);
    picture.paint(listed->views[0], Output::rgb);
    picture.paint(listed->views[0], output, 5);
    const auto is_close = [](int ours, int theirs) { return std::abs(ours - theirs) <= 1; };
    EXPECT_TRUE(std::ranges::equal(picture.read().samples(), expected.samples(), is_close)) << name_of(output);
  }
  ASSERT_FALSE(view.objects.empty());
  for (int pixel = 0; pixel < 64 * 36; ++pixel)
    ASSERT_EQ(picture.mask_at((vec2(pixel % 64, pixel / 64) + 0.5f) / vec2(64, 36)), view.instance[pixel]);
}

TEST_F(Streaming, SimulatesTheNextFrameWhileOneIsStillBeingDrawn) {
  // Frame n is filmed by the steps up to the next frame's instant. The steps after those are the next frame's own.
  const auto next_frame_starts = [&](int frame) {
    return frame == 11 || steps.reaches((frame + 1) * sequence.steps_per_frame + 1);
  };
  int mapped = 0;
  int fenced = 0;
  buffer.wait_for_opengl = [&] { EXPECT_TRUE(next_frame_starts(mapped++)); };
  StreamSettings settings = shared(1);
  settings.make_readback = [&] {
    return std::make_unique<SlowReadback>([&] { EXPECT_TRUE(next_frame_starts(fenced++)); });
  };
  EXPECT_EQ(hashes(settings, steps.options()).size(), 12U);
  EXPECT_EQ(mapped, 12);
  EXPECT_EQ(fenced, 12);
}

TEST_F(Streaming, AFailureComesAfterTheFramesBeforeIt) {
  FrameStream stream(catalogue, classes, {.hardware = {Backend::cpu}, .runs_ahead = true});
  stream.play(sequence, [](const Moment& moment) { return moment.frame < 3 ? true : throw RunError("stopped"); });
  for (int frame = 0; frame < 3; ++frame) EXPECT_EQ(stream.next()->moment.frame, frame);
  EXPECT_THROW(stream.next(), RunError);
  stream.play(sequence);
  EXPECT_EQ(stream.next()->moment.frame, 0);
}

TEST_F(Streaming, AFrameThatOutgrowsABufferIsDrawnAgainAndNoPixelChanges) {
  const std::vector<std::uint64_t> expected = hashes(plain);
  for (StreamSettings settings : {plain, shared(3)}) {
    settings.first_limits.chunks = 32;
    settings.first_limits.still_objects = 64;
    settings.first_limits.seen_objects = 8;
    EXPECT_EQ(hashes(settings), expected);
  }
  EXPECT_GT(buffer.registrations, 3);
}

TEST(FreshDrives, AreNeverMoreThanThreeInMemoryHoweverLargeTheBatch) {
  const auto scenario = load_scenario(
      "randomized", {.assignments = {"outputs=[semantic]", "cameras=[{name: front, width: 64, height: 36}]"}});
  const Catalogue catalogue = with_programmes(make_catalogue(*scenario));
  std::vector<std::weak_ptr<const Chunk>> streets;
  std::ptrdiff_t most = 0;
  const auto count = [&](const Moment& moment) {
    streets.emplace_back(moment.scene.chunks.back());
    most = std::max(most, std::ranges::count(streets, false, &std::weak_ptr<const Chunk>::expired));
  };
  FrameStream stream(catalogue, scenario->classes(),
                     {.hardware = {Backend::cpu, {}, 0, 4}, .runs_ahead = true, .make_readback = [] {
                        return std::make_unique<SlowReadback>([] {});
                      }});
  stream.play(scenario->sequence("train", 0), {}, 8, {.direct = count});
  while (stream.next()) {
  }
  EXPECT_EQ(streets.size(), 8U);
  EXPECT_LE(most, 3);
}

TEST(Capacity, FollowsFromTheMostCrowdedStage) {
  const auto scenario =
      load_scenario("demo", {.assignments = {"fps=0.5", "limits.drawn_agents=16384",
                                             "stages=[{frames: 10}, {frames: 100, objects: {person: {count: 40}}, "
                                             "street: {tiles_to_curve: 12}}]"}});
  const Sequence sequence = scenario->sequence("train", 0);
  const Catalogue catalogue = box_catalogue();
  const auto simulator = make_cpu_simulator(simulator_settings(sequence));
  std::size_t most = 0;
  for (Drive drive(sequence, catalogue, *simulator); drive.advance() && drive.moment().frame < 30;) {
    drive.film();
    const Census census = simulator->census();
    ASSERT_LT(census.pedestrians, sequence.limits.pedestrians * 3 / 4);
    ASSERT_GE(simulator->download_poses().size(), census.pedestrians * 9U / 10);
    most = std::max(most, simulator->download_poses().size());
  }
  EXPECT_GT(most, 1024U);
}

}  // namespace
}  // namespace everstreet
