// Makes one corner of a quad. Four vertices read each record, which is quicker than an instanced
// draw of four vertices on devices that do not pack small instances together.

layout(std430, set = 0, binding = 0) readonly buffer Quads {
  uvec4 quads[];
};

// What these hold for each kind is said where quad.frag reads them.
layout(location = 0) noperspective out vec4 place;
layout(location = 1) flat out vec4 color;
layout(location = 2) flat out vec4 first;
layout(location = 3) flat out vec4 second;
layout(location = 4) flat out ivec4 words;

// Every device places a sixteenth of a pixel exactly, so what is interpolated does not drift.
vec2 snap(vec2 point) {
  return floor(point * 16.0 + 0.5) / 16.0;
}

vec2 image(int head, vec2 corner, vec2 low, vec2 high, vec4 matrix, uvec4 tail) {
  vec2 origin = uintBitsToFloat(tail.xy);
  vec2 source = pair(tail.z);
  vec2 size = pair(tail.w);
  vec2 point = mix(low, high, corner);
  mat2 toPixels = mat2(matrix);
  mat2 toTexels = inverse(toPixels);
  vec2 lengths = vec2(length(matrix.xy), length(matrix.zw));
  float area = abs(determinant(toPixels));
  vec2 across = area / lengths.yx; // The pixels that a texel spans across each pair of sides.

  // A turned quad covers less than its extent, unless the extent cuts it or it is so skewed that
  // its padded corners would stick out.
  vec2 middle = origin + toPixels * (size / 2.0);
  vec2 reach = (abs(matrix.xy) * size.x + abs(matrix.zw) * size.y) / 2.0;
  bool whole = all(lessThan(vec4(low - middle, middle - high), 0.01 - reach.xyxy));
  bool fillsExtent = (head & (HARD_EDGES | STRIPS)) == HARD_EDGES;
  if (whole && !fillsExtent && matrix.y != 0.0 && area > 0.999 * lengths.x * lengths.y) {
    point = snap(middle + toPixels * ((corner - 0.5) * (size + 1.1 / across)));
  }

  vec2 uv = toTexels * (point - origin);
  vec2 span = size * across;
  first = vec4(source + 0.5, source + size - 0.5) * draw.texel.xyxy;
  // An unfiltered texel is chosen before the region's place is added, which would round it.
  place = vec4(IS_UNFILTERED(head) ? uv : (source + uv) * draw.texel, (uv - size / 2.0) * across);
  second = vec4(span / 2.0 + 0.5, min(span, 1.0));
  if ((head & HARD_EDGES) != 0) {
    place.zw = vec2(0.0);
    second = vec4(1.0);
  }
  return point;
}

void main() {
  int at = 3 * (gl_VertexIndex >> 2);
  uvec4 lead = quads[at];
  vec4 shape = uintBitsToFloat(quads[at + 1]);
  uvec4 tail = quads[at + 2];
  int head = int(lead.x);
  vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1);
  vec2 low = pair(lead.z);
  vec2 high = pair(lead.w);
  vec2 point;

  place = vec4(0.0);
  color = unpackUnorm4x8(lead.y).bgra;
  first = vec4(0.0);
  second = vec4(0.0);
  words = ivec4(head, head >> 16, tail.xy);

  if (IS_IMAGE(head)) {
    point = image(head, corner, low, high, shape, tail);
    if (PROGRAM >= ANY_IMAGE && (head & ADDED) != 0) {
      color = tiles[lead.y];
      words.z = int(lead.y) + 1;
    }
  } else if (IS(BOX, head)) {
    first = shape + draw.shift.xyxy;
    point = mix(floor(shape.xy), ceil(shape.zw), corner);
  } else if (IS(CIRCLE, head)) {
    first = vec4(shape.xy + draw.shift, shape.z, 0.0);
    point = mix(floor(shape.xy - shape.z), ceil(shape.xy + shape.z), corner);
  } else if (IS(CAPSULE, head)) {
    float radius = uintBitsToFloat(tail.x);
    float len = distance(shape.xy, shape.zw);
    vec2 along = len > 1e-4 ? (shape.zw - shape.xy) / len : vec2(1.0, 0.0);
    vec2 pad = (2.0 * corner - 1.0) * (radius + 0.8);
    first = vec4(shape.xy + draw.shift, radius, len);
    second.xy = along;
    point = shape.xy + along * (corner.x * len + pad.x) + vec2(-along.y, along.x) * pad.y;
  } else {
    point = mix(low, high, corner);
    first.xy = low + draw.shift;
    if (PROGRAM == RESTORE) {
      place.xy = (point - pair(tail.z)) * draw.texel;
    } else if (IS(GRADIENT, head)) {
      vec4 u = tiles[tail.z];
      vec4 v = tiles[tail.z + 1u];
      place.xy = vec2(dot(u.xy, point) + u.z, dot(v.xy, point) + v.z);
      second = vec4(pair(tail.w) + 0.5, u.w, v.w);
    }
  }
  gl_Position = vec4((point + draw.shift) * draw.toClip - 1.0, 0.0, 1.0);
}
