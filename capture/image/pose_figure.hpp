// COCO's stick figure: the names of its keypoints, and which are joined.
#pragma once

#include <array>
#include <string_view>

#include "scene/types/view_capture.hpp"

namespace everstreet {

inline constexpr std::array<std::string_view, keypoint_count> keypoint_names{
    "nose",           "left_eye",   "right_eye",   "left_ear",   "right_ear",   "left_shoulder",
    "right_shoulder", "left_elbow", "right_elbow", "left_wrist", "right_wrist", "left_hip",
    "right_hip",      "left_knee",  "right_knee",  "left_ankle", "right_ankle"};

/// Counted from 0.
inline constexpr std::array<std::array<int, 2>, 19> keypoint_links{{{15, 13},
                                                                    {13, 11},
                                                                    {16, 14},
                                                                    {14, 12},
                                                                    {11, 12},
                                                                    {5, 11},
                                                                    {6, 12},
                                                                    {5, 6},
                                                                    {5, 7},
                                                                    {6, 8},
                                                                    {7, 9},
                                                                    {8, 10},
                                                                    {1, 2},
                                                                    {0, 1},
                                                                    {0, 2},
                                                                    {1, 3},
                                                                    {2, 4},
                                                                    {3, 5},
                                                                    {4, 6}}};

}  // namespace everstreet
