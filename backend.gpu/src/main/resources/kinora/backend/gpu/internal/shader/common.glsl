// Comes before every shader. A driver puts these before it, in its own dialect:
//
//   const int VARIANT              the program's variant
//   ivec4 constants[4]             the draw's constants
//   uvec4 wordsAt(int at)          four ints of the frame's data
//   VERTEX                         the index of the vertex, which starts from 0 in each draw
//   AT(n), EVENLY                  the qualifiers of a varying's location, and of no perspective
//   sampler2DArray nearest, linear the first texture under each filter, in fragment shaders
//   sampler2DArray other           the second, not filtered
//   SLOT(n)                        the qualifiers of a texture that a game's shader samples
//   out vec4 result
//
// WebGL turns no int into a float by itself, and has no ?: between structs.

// The ordinals of BuiltInProgram. A quad's kind is the cheapest program that can draw it.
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
const int MODULATE = 19;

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
const int ROUNDED = 0x1000;

// Fixed when a program is made, so that the driver drops the code of every other kind.
const int PROGRAM = VARIANT & 31;
const bool IN_RUN = (VARIANT & 32) != 0;
const bool TINTS = (VARIANT & 64) == 0;

#define IS(kind, head) (PROGRAM == (kind) || PROGRAM == ANY && ((head) & KIND) == (kind))
#define IS_IMAGE(head) (PROGRAM == ANY ? ((head) & KIND) >= BLIT : PROGRAM >= BLIT)
#define IS_UNFILTERED(head) (PROGRAM == NEAREST || PROGRAM >= ANY_IMAGE && ((head) & KIND) != LINEAR)

#define SHIFT intBitsToFloat(constants[0].xy)   // From the frame's pixels to the target's.
#define TO_CLIP intBitsToFloat(constants[0].zw) // Two over the viewport's size.
#define VIEW intBitsToFloat(constants[1])       // The frame's pixels that may change.
#define TEXEL intBitsToFloat(constants[2].xy)   // One over the texture's size.
#define CLIP_ZERO intBitsToFloat(constants[2].zw) // Where the target's corner is in clip space.

// Where in the frame's data the first quad is, and for a run its looks, strips and bitmaps' places.
#define FIRST_QUAD constants[3].x
#define RUN_LOOKS constants[3].y
#define RUN_STRIPS constants[3].z
#define RUN_BITMAPS constants[3].w

vec4 numbersAt(int at) {
  return uintBitsToFloat(wordsAt(at));
}

vec2 pair(uint word) {
  return vec2(int(word << 16) >> 16, int(word) >> 16);
}

vec4 colorOf(uint argb) {
  return vec4((uvec4(argb) >> uvec4(16, 8, 0, 24)) & 255u) / 255.0;
}
