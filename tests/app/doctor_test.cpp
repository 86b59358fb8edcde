#include <gmock/gmock.h>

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
  EXPECT_THAT(outcome.out, HasSubstr("skipped  The state is the same on CUDA as on the CPU"));
  EXPECT_THAT(outcome.out, HasSubstr("skipped  Frames are the same whether CUDA shares"));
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
  EXPECT_FALSE(std::filesystem::exists(scratch / "out"));
}

}  // namespace
}  // namespace everstreet
