// Makes one corner of a triangle. Its record has a quad's four vertices, and the last is spare.

AT(0) EVENLY out vec4 color;
AT(1) EVENLY out vec2 uv; // In texels from the region's corner.
AT(2) flat out ivec4 region;     // Its corner and its size.
AT(3) flat out int head;

void main() {
  Record r = record();
  int corner = min(VERTEX & 3, 2);
  vec4 vertex = numbersAt(int(r.tail.x) + corner);
  color = colorOf(r.lead[corner + 1]);
  uv = vertex.zw;
  region = ivec4(pair(r.tail.z), pair(r.tail.w));
  head = int(r.lead.x);
  putCorner(vertex.xy);
}
