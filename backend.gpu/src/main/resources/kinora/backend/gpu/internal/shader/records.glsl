
// Comes before every vertex shader. Four vertices read each quad, which is quicker than an
// instanced draw of four vertices on devices that do not pack small instances together.

#define CORNER vec2(VERTEX & 1, VERTEX >> 1 & 1)

// A record of Quads.java.
struct Record {
  uvec4 lead;
  vec4 shape;
  uvec4 tail;
};

struct Picture {
  int head;
  uint tint;
  vec2 low; // The extent's corners.
  vec2 high;
  vec4 matrix;
  vec2 origin;
  vec2 source;
  vec2 size;
  ivec2 extras; // The added colour, and where the strips are.
};

Record record() {
  int at = FIRST_QUAD + 3 * (VERTEX >> 2);
  return Record(wordsAt(at), numbersAt(at + 1), wordsAt(at + 2));
}

Picture pictureOf(Record r) {
  Picture p = Picture(int(r.lead.x), r.lead.y, pair(r.lead.z), pair(r.lead.w), r.shape,
      uintBitsToFloat(r.tail.xy), pair(r.tail.z), pair(r.tail.w), ivec2(0));
  if (PROGRAM >= ANY_IMAGE && (p.head & ADDED) != 0) {
    uvec4 colors = wordsAt(int(r.lead.y));
    p.tint = colors.x;
    p.extras = ivec2(colors.y, r.lead.y + 1u);
  }
  return p;
}

// Reads a placement and its look, as QuadTable.java lays them out.
Picture placedPicture() {
  ivec4 placement = ivec4(wordsAt(FIRST_QUAD + (VERTEX >> 2)));
  int look = RUN_LOOKS + 3 * (placement.w >> 2);
  uvec4 lead = wordsAt(look);
  uvec4 tail = wordsAt(look + 2);
  ivec4 bitmap = ivec4(wordsAt(RUN_BITMAPS + int(lead.y)));
  int strips = int(lead.x >> 3);
  int head = ((lead.x & 1u) != 0u ? LINEAR : NEAREST) | ((lead.x & 2u) != 0u ? HARD_EDGES : 0)
      | (lead.z != 0u ? ADDED : 0) | (strips != 0 ? ADDED | STRIPS : 0) | bitmap.z << 16;
  vec2 low = vec2(placement.xy >> 16);
  vec2 high = low + pair(lead.w) + vec2(placement.w & 1, placement.w >> 1 & 1);
  vec2 origin = low + (vec2(placement.xy & 0xFFFF) / 65536.0 + uintBitsToFloat(tail.xy));
  return Picture(head, uint(placement.z), max(low, VIEW.xy), min(high, VIEW.zw),
      numbersAt(look + 1), origin, vec2(bitmap.xy) + pair(tail.z), pair(tail.w),
      ivec2(lead.z, RUN_STRIPS + 2 * (strips - 1)));
}

void putCorner(vec2 point) {
  gl_Position = vec4((point + SHIFT) * TO_CLIP + CLIP_ZERO, 0.0, 1.0);
}
