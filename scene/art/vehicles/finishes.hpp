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

/// The shader draws a cabin behind it; a vertex's shade tints it.
inline const Material pane{.albedo = vec3(0.03f), .roughness = 0.05f, .finish = Finish::window};
inline const Material dark_glass{.albedo = {0.012f, 0.016f, 0.016f}, .roughness = 0.05f, .finish = Finish::glass};

inline const Material frame_steel{.albedo = vec3(0.022f), .roughness = 0.7f};
inline const Material aluminium{
    .albedo = vec3(0.52f), .roughness = 0.5f, .metallic = 0.6f, .surface = Surface::worn_metal};
inline const Material blue_lens{.albedo = {0.02f, 0.08f, 0.6f}, .roughness = 0.3f, .finish = Finish::clear_coat};
inline const Material amber_lens{.albedo = {0.6f, 0.22f, 0.03f}, .roughness = 0.3f, .finish = Finish::clear_coat};
inline const Material blind_dots{.albedo = {0.85f, 0.45f, 0.04f}, .roughness = 0.5f, .lamp = Lamp::shop};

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
