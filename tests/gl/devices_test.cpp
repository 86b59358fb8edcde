#include "gl/driver/devices.hpp"

#include <gmock/gmock.h>

#include "core/patience.hpp"

namespace everstreet::gl {
namespace {

/// A node of three cards, of which the job was given the last two in reverse order.
class JobOnANode : public testing::Test {
 protected:
  JobOnANode() { number_devices(devices); }

  /// The name of the device that draws, when those whose names are in `broken` do not open.
  std::string chosen(const ContextSettings& settings, const std::string& broken = "") {
    std::string name;
    faults = open_best_device(devices, settings, [&](const Device& device) {
      name = device.name;
      return broken.find(name) == std::string::npos ? "" : "has no OpenGL 4.5";
    });
    return name;
  }

  std::vector<Device> devices{{"soft", {}, false, true}, {"theirs", {}, true}, {"second", 1}, {"first", 0}};
  std::string faults;
};

TEST_F(JobOnANode, DrawsOnlyOnItsOwnCardsWithEitherBackEnd) {
  EXPECT_EQ(chosen({}), "first");
  EXPECT_EQ(chosen({.device = 1}), "second");
  EXPECT_EQ(chosen({.cuda_device = 1, .device = 1}), "second");
  EXPECT_EQ(chosen({.device = 3}), "soft");
  EXPECT_EQ(chosen({}, "first second"), "soft");
  EXPECT_EQ(chosen({.cuda_device = 0}, "first"), "soft");
  EXPECT_THAT([&] { chosen({.device = 2}); },
              testing::ThrowsMessage<RunError>(testing::HasSubstr("CUDA_VISIBLE_DEVICES")));
  EXPECT_THAT([&] { chosen({.device = 4}); }, testing::ThrowsMessage<RunError>(testing::HasSubstr("1 (second)")));
}

TEST_F(JobOnANode, IsToldWhyItsCardDoesNotDraw) {
  EXPECT_EQ(chosen({.cuda_device = 0}, "first"), "soft");
  for (const char* part : {"(first) has no OpenGL 4.5", "NVIDIA_DRIVER_CAPABILITIES", "egl_vendor.d", "MIG"}) {
    EXPECT_THAT(why_software_draws(faults), testing::HasSubstr(part));
    EXPECT_THAT([&] { chosen({.device = 0}, "first"); }, testing::ThrowsMessage<RunError>(testing::HasSubstr(part)));
  }
  devices = {{"soft", {}, false, true}};
  EXPECT_EQ(chosen({.cuda_device = 1, .device = 1}), "soft");
  EXPECT_THAT(why_software_draws(faults), testing::HasSubstr("EGL does not list the GPU"));
}

TEST(RendererName, IsTheSameUnderAnotherKernel) {
  for (const char* name : {"AMD Radeon RX 6800 (navi21, LLVM 15.0.6, DRM 3.49, 6.1.0-13-amd64)",
                           "AMD Radeon RX 6800 (navi21, DRM 3.40.0, 5.10.0-9-amd64, LLVM 15.0.6)"}) {
    EXPECT_EQ(without_kernel_versions(name), "AMD Radeon RX 6800 (navi21, LLVM 15.0.6)");
  }
  for (const char* name : {"llvmpipe (LLVM 15.0.6, 256 bits)", "NVIDIA H100 80GB HBM3/PCIe/SSE2"}) {
    EXPECT_EQ(without_kernel_versions(name), name);
  }
}

TEST(HungDevice, EndsTheWaitWithAnError) {
  int asked = 0;
  wait_for_device("a frame", [&] { return ++asked == 5; });
  EXPECT_EQ(asked, 5);
  EXPECT_THAT(
      [] {
        wait_for_device(
            "a frame", [] { return false; }, std::chrono::milliseconds(1));
      },
      testing::ThrowsMessage<RunError>(testing::HasSubstr("has not finished a frame")));
}

}  // namespace
}  // namespace everstreet::gl
