// Makes one corner of a pass's target.

AT(0) flat out ivec4 corners; // Of the target, and of the second input.
AT(1) flat out ivec4 source;  // Its corner and its size.
AT(2) flat out ivec2 words;   // The second input's page, and where the numbers are.

void main() {
  Record r = record();
  corners = ivec4(pair(r.lead.z), pair(r.tail.y));
  source = ivec4(pair(r.tail.z), pair(r.tail.w));
  words = ivec2(r.lead.x >> 16, r.tail.x);
  putCorner(mix(pair(r.lead.z), pair(r.lead.w), CORNER));
}
