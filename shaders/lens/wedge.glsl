// A triangle as the camera's rays meet it.
#include "shaders/include/maths.glsl"
#include "shaders/include/triangle.glsl"

Triangle moved(Triangle t, vec3 shift_m) {
  for (int axis = 0; axis < 3; ++axis) t.instance.rows[axis].w += shift_m[axis];
  t.a_m += shift_m;
  return t;
}

/// Triangles that share a corner get the same bits for it.
mat3 corners_m(Triangle t) {
  precise mat3 corners =
      mat3(transform(t.instance.rows, vec4(t.a.position_m, 1.0)), transform(t.instance.rows, vec4(t.b.position_m, 1.0)),
           transform(t.instance.rows, vec4(t.c.position_m, 1.0)));
  return corners;
}

/// Twice their cross product. It keeps its precision for a short edge far away, and changes only its sign with their
/// order, so that no ray slips between two triangles.
vec3 edge_normal(vec3 from_m, vec3 to_m) {
  precise vec3 sum = from_m + to_m, along = to_m - from_m;
  precise vec3 normal = sum.yzx * along.zxy - sum.zxy * along.yzx;
  return normal;
}

/// The inward normals of the planes through the camera and each edge. A ray's products with them are in proportion to
/// the corners' weights where it meets the triangle.
mat3 wedge_of(Triangle t) {
  mat3 corners = corners_m(t);
  float sign = -side_seen(t);
  return mat3(sign * edge_normal(corners[1], corners[2]), sign * edge_normal(corners[2], corners[0]),
              sign * edge_normal(corners[0], corners[1]));
}
