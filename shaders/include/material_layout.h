// A material, as C++ packs it and GLSL reads it. Both include it through layout.h.

struct PackedMaterial {
  vec3 albedo;
  float roughness;
  float metallic;
  float color_layer;
  float relief_layer;
  float layer_per_uv;
  float palette;
  float lamp;
  float is_textured;
  float mottling;  // How strongly it varies over metres, which hides that its maps repeat.
};
