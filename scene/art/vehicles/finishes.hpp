// The materials that vehicles share.
#pragma once

#include "scene/types/material.hpp"

namespace everstreet::finishes {

inline const Material car_paint{
    .roughness = 0.34f, .metallic = 0.35f, .finish = Finish::clear_coat, .palette = Palette::car_paint};
inline const Material livery{.roughness = 0.45f, .finish = Finish::clear_coat, .palette = Palette::livery};
inline const Material white_paint{.albedo = vec3(0.76f), .roughness = 0.45f, .finish = Finish::clear_coat};
inline const Material gloss_black{.albedo = vec3(0.02f), .roughness = 0.3f, .finish = Finish::clear_coat};
inline const Material plastic{.albedo = vec3(0.024f), .roughness = 0.5f};
/// Stands for a cavity, and is partly metallic only to dull the sheen of a surface.
inline const Material gap{.albedo = vec3(0.02f), .roughness = 1.0f, .metallic = 0.6f};
inline const Material rubber{.albedo = vec3(0.02f), .roughness = 0.8f};
inline const Material chrome{.albedo = vec3(0.72f), .roughness = 0.25f, .metallic = 0.8f};
inline const Material alloy{.albedo = {0.6f, 0.61f, 0.63f}, .roughness = 0.4f, .metallic = 0.6f};
inline const Material dark_alloy{.albedo = vec3(0.11f), .roughness = 0.4f, .metallic = 0.6f};

/// At full shade this is daylight seen through a cabin; most of a pane is laid darker.
inline const Material glass{.albedo = {0.036f, 0.05f, 0.05f}, .roughness = 0.05f, .finish = Finish::glass};
inline constexpr float glass_shade = 0.22f;

inline const Material lamp_housing{
    .albedo = vec3(0.3f), .roughness = 0.25f, .metallic = 0.9f, .finish = Finish::clear_coat};
inline const Material head_lamp{.albedo = {0.8f, 0.8f, 0.76f},
                                .roughness = 0.25f,
                                .metallic = 0.4f,
                                .finish = Finish::clear_coat,
                                .lamp = Lamp::head};
inline const Material clear_lens{
    .albedo = vec3(0.55f), .roughness = 0.3f, .metallic = 0.3f, .finish = Finish::clear_coat};
inline const Material red_lens{.albedo = {0.1f, 0.02f, 0.02f}, .roughness = 0.3f, .finish = Finish::clear_coat};
inline const Material tail_lamp{
    .albedo = {0.46f, 0.02f, 0.02f}, .roughness = 0.3f, .finish = Finish::clear_coat, .lamp = Lamp::tail};
inline const Material brake_lamp{
    .albedo = {0.36f, 0.02f, 0.02f}, .roughness = 0.3f, .finish = Finish::clear_coat, .lamp = Lamp::brake};

}  // namespace everstreet::finishes
