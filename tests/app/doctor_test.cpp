#include <gmock/gmock.h>

#include "app/doctor/references.hpp"
#include "cuda/backend_choice.hpp"
#include "tests/app/program.hpp"

namespace everstreet {
namespace {

using testing::HasSubstr;

TEST(Doctor, PassesWhatCanRunAndCallsTheRestSkipped) {
  const Outcome outcome = run_program({"doctor", "--backend", "cpu"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("OpenGL device 0: "));
  EXPECT_THAT(outcome.out, HasSubstr("passed   The state is the same on any number of CPU threads"));
  EXPECT_THAT(outcome.out, HasSubstr("passed   OpenGL draws the same frames twice"));
  EXPECT_THAT(outcome.out, HasSubstr("passed   Labels and colour match the references"))
      << "If the shading was meant to change, run: everstreet doctor --out assets/doctor";
  EXPECT_THAT(outcome.out, HasSubstr("skipped  The state is the same on CUDA as on the CPU"));
  EXPECT_THAT(outcome.out, HasSubstr("skipped  Frames are the same whether CUDA shares"));
}

TEST(Doctor, ForgivesAFewPixelsButNeitherAHoleNorATint) {
  const Tolerance tolerance{16, 0.03, 2.5};
  const RgbImage reference(20, 10, Rgb{100, 100, 100});
  RgbImage picture = reference;
  picture.fill(0, 0, 2, 2, {100, 130, 100});
  EXPECT_EQ(difference_between(picture, reference, tolerance), "");
  picture.fill(0, 0, 5, 2, {100, 130, 100});
  EXPECT_THAT(difference_between(picture, reference, tolerance), HasSubstr("5.0% of pixels"));
  EXPECT_THAT(difference_between(RgbImage(20, 10, Rgb{100, 100, 104}), reference, tolerance), HasSubstr("4.0 levels"));
}

TEST(Doctor, AskingForAnAbsentCudaDeviceIsAnError) {
  const std::string beyond_the_last = std::to_string(cuda::survey().devices.size());
  const Outcome outcome = run_program({"doctor", "--backend", "cuda", "--device", beyond_the_last});
  EXPECT_NE(outcome.status, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("CUDA"));
}

TEST(NoDriver, IsOneClearErrorAndNothingIsWritten) {
  const ScratchFolder scratch;
  ::setenv("__EGL_VENDOR_LIBRARY_FILENAMES", (scratch / "none.json").c_str(), 1);
  const Outcome outcome = run_program({"generate", "demo", "--backend", "cpu", "--out", scratch / "out"});
  ::unsetenv("__EGL_VENDOR_LIBRARY_FILENAMES");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("no usable OpenGL driver"));
  EXPECT_THAT(outcome.err, HasSubstr("without root `micromamba create"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "out"));
}

TEST(NoDriver, AChosenMesaThatIsNotThereIsNamedAndNotPassedOver) {
  const ScratchFolder scratch;
  ::setenv("EVERSTREET_MESA", (scratch / "mesa").c_str(), 1);
  const Outcome outcome = run_program({"generate", "demo", "--backend", "cpu", "--out", scratch / "out"});
  ::unsetenv("EVERSTREET_MESA");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("EVERSTREET_MESA names " + (scratch / "mesa").string()));
}

}  // namespace
}  // namespace everstreet
