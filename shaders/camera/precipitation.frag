// A soft spot, to be blended over the picture.
layout(location = 0) in vec2 place;
layout(location = 1) flat in vec4 color;

layout(location = 0) out vec4 result;

void main() {
  float density = max(1.0 - dot(place, place), 0.0);
  result = vec4(color.rgb, min(1.5 * color.a * density, 1.0));
}
