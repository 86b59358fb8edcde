// How a surface answers light: Lambert under a GGX highlight, with a second highlight for a clear coat.
#include "shaders/include/surface.glsl"
#include "shaders/include/uniforms.glsl"

struct Reflectance {
  vec3 diffuse;
  vec3 specular;  // At normal incidence.
  float roughness;
  float coat;  // The coat's reflectance at normal incidence, or 0.
  float translucency;
  vec3 normal;
  vec3 to_eye;
  float facing;  // The cosine between the last two.
};

const float coat_roughness = 0.09;

Reflectance reflectance_of(Surface s, vec3 to_eye) {
  bool is_glass = s.finish == finish_glass || s.finish == finish_window;
  // A pane mirrors at both its faces, and a building's windows have two panes.
  float coat = s.finish == finish_window ? 0.13 : is_glass ? 0.09 : s.finish == finish_clear_coat ? 0.06 : 0.0;
  vec3 specular = mix(vec3(coat > 0.0 ? 0.0 : 0.035), s.albedo, s.metallic);
  return Reflectance(s.albedo * (1.0 - s.metallic), specular, clamp(s.roughness, coat > 0.0 ? 0.3 : 0.07, 1.0), coat,
                     s.finish == finish_foliage ? 1.0 : 0.0, s.normal, to_eye, clamp(dot(s.normal, to_eye), 0.02, 1.0));
}

float fresnel_rise(float cosine) { return square(square(1.0 - cosine)) * (1.0 - cosine); }

/// Pi times GGX's distribution and Hammon's approximation of Smith's visibility.
float highlight(float roughness, float half_cosine, float light_cosine, float facing) {
  float alpha = roughness * roughness;
  float spread = alpha / (square(half_cosine) * (alpha * alpha - 1.0) + 1.0);
  return spread * spread * 0.5 / max(mix(2.0 * light_cosine * facing, light_cosine + facing, alpha), 1e-3);
}

/// The radiance towards the eye under a light that would give a white surface facing it a radiance of 1.
vec3 reflected(Reflectance r, vec3 to_light) {
  vec3 halfway = unit(to_light + r.to_eye);
  float cosine = max(dot(r.normal, to_light), 0.0), half_cosine = saturate(dot(r.normal, halfway));
  float rise = fresnel_rise(saturate(dot(halfway, r.to_eye)));
  float grazing = saturate(30.0 * r.specular.g) * (1.0 - 0.85 * r.roughness);
  return cosine *
         (r.diffuse + mix(r.specular, vec3(grazing), rise) * highlight(r.roughness, half_cosine, cosine, r.facing));
}

/// The same for the light's image in the coat, before the coat's share is taken.
float glint(Reflectance r, vec3 to_light) {
  float cosine = max(dot(r.normal, to_light), 0.0);
  return cosine *
         min(highlight(coat_roughness, saturate(dot(r.normal, unit(to_light + r.to_eye))), cosine, r.facing), 400.0);
}

/// The same for light that has passed through a leaf. It is yellower, and strongest looking towards the source.
vec3 transmitted(Reflectance r, vec3 to_light) {
  float through =
      0.26 * (1.0 - saturate(dot(r.normal, to_light))) + 0.7 * square(square(saturate(-dot(to_light, r.to_eye))));
  return r.diffuse * vec3(1.4, 1.25, 0.4) * (r.translucency * through);
}

/// The share of an even surrounding that the base's highlight sends to the eye (Karis's fit, 2014).
vec3 mirrored_share(Reflectance r) {
  vec4 fit = r.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
  float edge = min(fit.x * fit.x, exp2(-9.28 * r.facing)) * fit.x + fit.y;
  vec2 scale_and_bias = vec2(-1.04, 1.04) * edge + fit.zw;
  return r.specular * scale_and_bias.x + max(scale_and_bias.y, 0.0) * saturate(30.0 * r.specular.g);
}

float coat_share(Reflectance r) { return mix(r.coat, 0.8 * saturate(30.0 * r.coat), fresnel_rise(r.facing)); }
