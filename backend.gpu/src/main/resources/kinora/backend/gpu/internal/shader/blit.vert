// Makes one corner of an image whose texels are whole pixels. That needs no edges and no clamping,
// so it passes on a third of what quad.vert does.

AT(0) EVENLY out vec3 place;
AT(1) EVENLY out vec4 color;

void main() {
  Picture p;
  if (IN_RUN) {
    p = placedPicture();
  } else {
    p = pictureOf(record());
  }
  vec2 point = mix(p.low, p.high, CORNER);
  place = vec3((p.source + (point - p.origin) * p.matrix.xw) * TEXEL, p.head >> 16);
  color = colorOf(p.tint);
  putCorner(point);
}
