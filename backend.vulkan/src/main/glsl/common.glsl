#version 450

// The ordinals of Program.java. A quad's kind is the cheapest program that can draw it.
const int BOX = 0;
const int CIRCLE = 1;
const int CAPSULE = 2;
const int PATH = 3;
const int GRADIENT = 4;
const int RESTORE = 5;
const int BLIT = 6;
const int TINTED_BLIT = 7;
const int NEAREST = 8;
const int LINEAR = 9;
const int ANY_IMAGE = 10;
const int ANY = 11;
const int MESH = 12;
const int REDUCE = 13;
const int BLUR = 14;
const int RECOLOR = 15;
const int LOOK_UP = 16;
const int MASK = 17;
const int DISPLACE = 18;

// The bits of a quad's first word, after its kind. Quads.java gives the layouts.
const int KIND = 0xF;
const int HARD_EDGES = 0x10;
const int EVEN_ODD = 0x20;
const int INVERSE = 0x40;
const int RADIAL = 0x80;
const int REPEAT = 0x100;
const int REFLECT = 0x200;
const int ADDED = 0x400;
const int STRIPS = 0x800;

// Fixed when a pipeline is made, so that the driver drops the code of every other kind.
layout(constant_id = 0) const int PROGRAM = ANY;

#define IS(kind, head) (PROGRAM == (kind) || PROGRAM == ANY && ((head) & KIND) == (kind))
#define IS_IMAGE(head) (PROGRAM == ANY ? ((head) & KIND) >= BLIT : PROGRAM >= BLIT)
#define IS_UNFILTERED(head) (PROGRAM == NEAREST || PROGRAM >= ANY_IMAGE && ((head) & KIND) != LINEAR)

layout(push_constant) uniform Draw {
  vec2 shift;  // From the frame's pixels to the target's.
  vec2 toClip; // Two over the target's size.
  vec2 texel;  // One over the texture's size.
} draw;

// The rows and edges of tiles, and whatever else does not fit in a quad's record.
layout(std430, set = 0, binding = 1) readonly buffer Tiles {
  vec4 tiles[];
};

vec2 pair(uint word) {
  return vec2(int(word << 16) >> 16, int(word) >> 16);
}
