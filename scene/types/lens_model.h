// OpenCV's two models of distortion and the equirectangular panorama, in the common ground of C++ and GLSL. Whoever
// includes it gives it `real`, `angle_of`, `sine` and `cosine`.

/// As LensKind.
const int lens_pinhole = 0;
const int lens_fisheye = 1;
const int lens_equirectangular = 2;

/// Distortion acts on a radius: the tangent of a pinhole's angle from the axis, and a fisheye's angle itself.
struct LensModel {
  vec4 radial;
  vec2 tangential;
  real reach;  // The greatest radius.
  int kind;
};

/// The factor on a radius, from its square; and how that changes with the square.
PORTABLE vec2 radial_factor(LensModel lens, real s) {
  vec4 k = lens.radial;
  return vec2(1.0 + s * (k.x + s * (k.y + s * (k.z + s * k.w))),
              k.x + s * (2.0 * k.y + s * (3.0 * k.z + s * 4.0 * k.w)));
}

PORTABLE vec2 distorted(LensModel lens, vec2 p) {
  real s = dot(p, p);
  vec2 t = vec2(lens.tangential.y, lens.tangential.x);
  return p * (radial_factor(lens, s).x + 2.0 * dot(t, p)) + t * s;
}

/// Its Jacobian, which is symmetric: xx, yy and xy.
PORTABLE vec3 distortion_slopes(LensModel lens, vec2 p) {
  vec2 factor = radial_factor(lens, dot(p, p));
  vec2 t = vec2(lens.tangential.y, lens.tangential.x);
  real both = factor.x + 2.0 * dot(t, p);
  return vec3(both + p.x * (2.0 * factor.y * p.x + 4.0 * t.x), both + p.y * (2.0 * factor.y * p.y + 4.0 * t.y),
              2.0 * (factor.y * p.x * p.y + t.x * p.y + t.y * p.x));
}

/// Newton's method, kept within a bracket. What no radius gives, the greatest stands for.
PORTABLE real undistorted_radius(LensModel lens, real wanted) {
  if (wanted >= lens.reach * radial_factor(lens, lens.reach * lens.reach).x) return lens.reach;
  real low = 0.0;
  real high = lens.reach;
  real radius = min(min(wanted, 1.0), high);
  for (int turn = 0; turn < 40; ++turn) {
    vec2 factor = radial_factor(lens, radius * radius);
    real miss = radius * factor.x - wanted;
    real next = radius - miss / max(factor.x + 2.0 * radius * radius * factor.y, 1e-9);
    if (abs(miss) <= 1e-6 * wanted) return min(next, high);
    low = miss < 0.0 ? radius : low;
    high = miss < 0.0 ? high : radius;
    radius = next > low && next < high ? next : 0.5 * (low + high);
  }
  return radius;
}

PORTABLE vec2 undistorted(LensModel lens, vec2 wanted) {
  real radius = length(wanted);
  vec2 p = wanted * (undistorted_radius(lens, radius) / max(radius, 1e-20));
  for (int turn = 0; turn < 8 && lens.tangential != vec2(0.0); ++turn) {
    vec2 miss = distorted(lens, p) - wanted;
    vec3 j = distortion_slopes(lens, p);
    p -= vec2(j.y * miss.x - j.z * miss.y, j.x * miss.y - j.z * miss.x) / max(j.x * j.y - j.z * j.z, 1e-6);
  }
  return p;
}

/// From a pixel's offset from the principal point, over the focal lengths. The ray has a depth of 1.
PORTABLE vec3 ray_of_place(LensModel lens, vec2 place) {
  if (lens.kind == lens_equirectangular)
    return vec3(cosine(place.y) * sine(place.x), sine(place.y), cosine(place.y) * cosine(place.x));
  vec2 p = undistorted(lens, place);
  real angle = max(length(p), 1e-20);
  return lens.kind == lens_pinhole ? vec3(p, 1.0) : vec3(p * (sine(angle) / angle), cosine(angle));
}

/// Before distortion.
PORTABLE vec2 ideal_place(LensModel lens, vec3 point) {
  bool is_round = lens.kind == lens_equirectangular;
  real aside = length(vec2(point.x, is_round ? point.z : point.y));
  real angle = angle_of(is_round ? point.x : aside, point.z);
  if (is_round) return vec2(angle, angle_of(point.y, aside));
  if (lens.kind == lens_pinhole) return vec2(point.x, point.y) / max(point.z, 1e-4 * aside + 1e-20);
  return aside > 0.0 ? vec2(point.x, point.y) * (angle / aside) : vec2(angle, 0.0);
}

PORTABLE bool is_within_reach(LensModel lens, vec2 ideal) { return length(ideal) <= lens.reach; }

/// The radius of a fisheye's circle, as a place.
PORTABLE real circle_radius(LensModel lens) {
  return lens.kind == lens_fisheye ? lens.reach * radial_factor(lens, lens.reach * lens.reach).x : 1e30;
}
