// Small functions that many shaders share.

const float pi = 3.14159265;
const float tau = 2.0 * pi;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }
float max_of(vec3 v) { return max(v.x, max(v.y, v.z)); }

/// Rises from 0 at `from` to 1 at `to`, which may be the smaller.
float ramp(float x, float from, float to) { return saturate((x - from) / (to - from)); }

/// Like normalize, but a zero vector stays finite.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }

/// Colours are averaged with their highlights compressed, or one bright sample would fill its whole pixel.
vec3 compressed(vec3 radiance) { return radiance * (1.0 / (1.0 + 0.5 * max_of(radiance))); }
vec3 expanded(vec3 color) { return color * (1.0 / max(1.0 - 0.5 * max_of(color), 1e-3)); }

/// A sum of roots that is within half a step of the sRGB curve.
vec3 srgb_of(vec3 linear) {
  vec3 root = sqrt(linear), fourth = sqrt(root), eighth = sqrt(fourth);
  vec3 curved = 0.662002687 * root + 0.684122060 * fourth - 0.323583601 * eighth - 0.0225411470 * linear;
  return mix(curved, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

vec3 transform(vec4 rows[3], vec4 v) { return vec3(dot(rows[0], v), dot(rows[1], v), dot(rows[2], v)); }

/// As unpackUnorm4x8 and packUnorm4x8, without the divisions and unsigned conversions that a CPU is slow at.
vec4 unpack_bytes(uint bits) { return vec4(ivec4(bits, bits >> 8, bits >> 16, bits >> 24) & 0xff) * (1.0 / 255.0); }

uint pack_bytes(vec4 values) {
  uvec4 bytes = uvec4(clamp(ivec4(255.0 * min(values, 1.0) + 0.5), 0, 255));
  return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

/// The 32-bit finaliser of MurmurHash3.
uint hash(uint x) {
  x = (x ^ x >> 16) * 0x85ebca6bu;
  x = (x ^ x >> 13) * 0xc2b2ae35u;
  return x ^ x >> 16;
}

uint hash(ivec2 cell, uint salt) { return hash(uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x7f4a7c15u + salt); }

/// Four numbers from 0 to 1.
vec4 random4(ivec2 cell, uint salt) { return unpack_bytes(hash(cell, salt)); }

/// From 0 to 1, and as unlike its neighbours' as can be (Jimenez's interleaved gradient noise, 2014).
float dither(ivec2 pixel) { return fract(52.9829189 * fract(dot(vec2(pixel), vec2(0.06711056, 0.00583715)))); }

/// The share of a pixel that a line covers, where the pixel is `blur` across.
float line_cover(float offset, float width, float blur) {
  return saturate((0.5 * (width + blur) - abs(offset)) / blur) * min(1.0, 2.0 * width / (width + blur));
}

/// The share of a pixel that lies inside an edge.
float edge_cover(float inside, float blur) { return saturate(0.5 + inside / blur); }

/// The octahedral map of directions onto the square from -1 to 1 (Cigolle et al. 2014).
vec2 to_octahedron(vec3 direction) {
  vec3 p = direction / max(abs(direction.x) + abs(direction.y) + abs(direction.z), 1e-20);
  return p.xy + max(-p.z, 0.0) * mix(vec2(1.0), vec2(-1.0), lessThan(p.xy, vec2(0.0)));
}

vec3 from_octahedron(vec2 p) {
  float z = 1.0 - abs(p.x) - abs(p.y);
  return normalize(vec3(p - max(-z, 0.0) * mix(vec2(1.0), vec2(-1.0), lessThan(p, vec2(0.0))), z));
}

/// 24 bits, in which the axes are exact. Unpacking ignores the top byte.
uint pack_normal(vec3 normal) {
  ivec2 steps = ivec2(to_octahedron(normal) * 2047.0 + 2047.5);
  return uint(steps.x | steps.y << 12);
}

vec3 unpack_normal(uint bits) {
  return from_octahedron(vec2(ivec2(bits & 0xfffu, bits >> 12 & 0xfffu) - 2047) * (1.0 / 2047.0));
}

float top_byte(uint bits) { return float(int(bits >> 24)) * (1.0 / 255.0); }
