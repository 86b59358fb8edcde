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

/// Follows each PackedMaterial in the table. Only shaders with MAPS read it.
struct PackedMaps {
  vec3 emission;
  float emission_layer;  // Negative for none, as is the normal map's.
  vec2 color_wraps;
  vec2 normal_wraps;
  vec2 emission_wraps;
  float normal_layer;
  float is_painted;
};

/// Follows those. Only roads have one; see RoadLayout.
struct PackedRoad {
  float lane_v_m;
  float parking_v_m;
  float kerb_v_m;
  float lane_width_m;
};

const int material_rows = 7;  // The texels of all three.
