// Makes one corner of a quad.

// What these hold for each kind is said where quad.frag reads them.
AT(0) EVENLY out vec4 place;
AT(1) flat out vec4 color;
AT(2) flat out vec4 first;
AT(3) flat out vec4 second;
AT(4) flat out ivec4 words;

// How far a turned quad may reach past its extent, for the scissor to cut. See StepEncoder.
const float OVERHANG = 64.0;

// Every device places a sixteenth of a pixel exactly, so what is interpolated does not drift.
vec2 snap(vec2 point) {
  return floor(point * 16.0 + 0.5) / 16.0;
}

vec2 image(Picture p, vec2 corner) {
  vec4 matrix = p.matrix;
  vec2 size = p.size;
  vec2 point = mix(p.low, p.high, corner);
  mat2 toPixels = mat2(matrix.xy, matrix.zw);
  mat2 toTexels = inverse(toPixels);
  vec2 lengths = vec2(length(matrix.xy), length(matrix.zw));
  float area = abs(determinant(toPixels));
  vec2 across = area / lengths.yx; // The pixels that a texel spans across each pair of sides.

  // A turned quad covers less than its extent, unless much of it is out of view or it is so skewed
  // that its padded corners would stick out.
  vec2 middle = p.origin + toPixels * (size / 2.0);
  vec2 reach = (abs(matrix.xy) * size.x + abs(matrix.zw) * size.y) / 2.0;
  bool whole = all(lessThan(vec4(p.low - middle, middle - p.high), OVERHANG - reach.xyxy));
  bool fillsExtent = (p.head & (HARD_EDGES | STRIPS)) == HARD_EDGES;
  if (whole && !fillsExtent && matrix.y != 0.0 && area > 0.999 * lengths.x * lengths.y) {
    point = snap(middle + toPixels * ((corner - 0.5) * (size + 1.1 / across)));
  }

  vec2 uv = toTexels * (point - p.origin);
  vec2 span = size * across;
  vec2 most = min(span, 1.0); // A quad thinner than a pixel covers none wholly, and is faded.
  first = vec4(p.source + 0.5, p.source + size - 0.5) * TEXEL.xyxy;
  // An unfiltered texel is chosen before the region's place is added, which would round it.
  place = vec4(IS_UNFILTERED(p.head) ? uv : (p.source + uv) * TEXEL,
      (uv - size / 2.0) * across / most);
  second = vec4((span / 2.0 + 0.5) / most, p.head >> 16, 0.0);
  color = colorOf(p.tint);
  if ((p.head & HARD_EDGES) != 0) {
    place.zw = vec2(0.0);
    second.xy = vec2(1.0);
  } else {
    color *= most.x * most.y;
  }
  words = ivec4(p.head, p.head >> 16, p.extras);
  return point;
}

vec2 recorded(Record r, vec2 corner) {
  int head = int(r.lead.x);
  vec4 shape = r.shape;
  uvec4 tail = r.tail;
  vec2 point;

  place = vec4(0.0);
  color = colorOf(r.lead.y);
  first = vec4(0.0);
  second = vec4(0.0);
  words = ivec4(head, head >> 16, tail.xy);

  if (IS_IMAGE(head)) {
    point = image(pictureOf(r), corner);
  } else if (IS(BOX, head)) {
    first = shape + SHIFT.xyxy;
    point = mix(floor(shape.xy), ceil(shape.zw), corner);
  } else if (IS(CIRCLE, head)) {
    first = vec4(shape.xy + SHIFT, shape.z, 0.0);
    point = mix(floor(shape.xy - shape.z), ceil(shape.xy + shape.z), corner);
  } else if (IS(CAPSULE, head)) {
    float radius = uintBitsToFloat(tail.x);
    float len = distance(shape.xy, shape.zw);
    vec2 along = len > 1e-4 ? (shape.zw - shape.xy) / len : vec2(1.0, 0.0);
    vec2 pad = (2.0 * corner - 1.0) * (radius + 0.8);
    first = vec4(shape.xy + SHIFT, radius, len);
    second.xy = along;
    point = shape.xy + along * (corner.x * len + pad.x) + vec2(-along.y, along.x) * pad.y;
  } else {
    point = mix(pair(r.lead.z), pair(r.lead.w), corner);
    first.xy = pair(r.lead.z) + SHIFT;
    if (PROGRAM == RESTORE) {
      place.xy = (point - pair(tail.z)) * TEXEL;
    } else if (IS(GRADIENT, head)) {
      vec4 u = numbersAt(int(tail.z));
      vec4 v = numbersAt(int(tail.z) + 1);
      place.xy = vec2(dot(u.xy, point) + u.z, dot(v.xy, point) + v.z);
      second = vec4(pair(tail.w) + 0.5, u.w, v.w);
    }
  }
  return point;
}

void main() {
  putCorner(IN_RUN ? image(placedPicture(), CORNER) : recorded(record(), CORNER));
}
