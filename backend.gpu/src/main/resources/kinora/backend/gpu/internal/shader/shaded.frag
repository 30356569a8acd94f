// What surrounds a game's shader. GlslPrinter adds the body of shade, or for Vulkan SpirvWriter.
// That finds what it uses here by name, and passes by value, which a parameter's const asks for.

AT(0) flat in ivec4 origin;
AT(1) flat in ivec4 passed[12];

SLOT(0) uniform sampler2DArray image0;
SLOT(1) uniform sampler2DArray image1;
SLOT(2) uniform sampler2DArray image2;
SLOT(3) uniform sampler2DArray image3;
SLOT(4) uniform sampler2DArray image4;
SLOT(5) uniform sampler2DArray image5;
SLOT(6) uniform sampler2DArray image6;
SLOT(7) uniform sampler2DArray image7;

// As in Texels.java.
const float FARTHEST = 2097152.0;
const float TIE = 1.0 / 512.0;

// The bits of an image's mode, whose upper half is its page.
const int FILTERED = 1;
const int REPEATS = 2;

int wordAt(const int firstVector, const int at) {
  ivec4 four = ivec4(wordsAt(firstVector + (at >> 2)));
  ivec2 two = (at & 2) == 0 ? four.xy : four.zw;
  return (at & 1) == 0 ? two.x : two.y;
}

int recordWord(const int at) {
  return wordAt(origin.z, at);
}

int tableWord(const int at) {
  return wordAt(origin.w, at);
}

// Gives a computed index of an array a value of its own. Where it is a loop's own variable, Mesa 22's
// CPU drivers may use that of the next turn.
int ownIndex(const int index) {
  return int(float(index) + 0.5);
}

// Returns its argument, which a compiler cannot know: see ChainCuts.java.
int cut(const int bits) {
  int same = bits;
  if (origin.z < 0) {
    same = int(wordsAt(0).x);
  }
  return same;
}

// Does nothing, which a compiler cannot know either. Mesa 22's CPU drivers count the turns of all
// loops together, and LLVM takes minutes to follow that count through 16 in a row. It gives up here.
void cutLoops() {
  for (int i = origin.z; i < 0; i++) {
    for (int j = origin.w; j < i; j++) {
      if (j * j == i) {
        discard;
      }
    }
  }
}

// Texels.sample. A device's own filter would read past a region, and has only 256 steps.
vec4 sampleImage(sampler2DArray image, const float x, const float y,
    const int corner, const int size, const int mode) {
  bool filtered = (mode & FILTERED) != 0;
  vec2 at = min(max(vec2(-FARTHEST), vec2(x, y)), FARTHEST)
      + (filtered ? vec2(-0.5) : vec2(TIE, -TIE));
  vec4 cells = floor(at).xyxy + vec4(0.0, 0.0, 1.0, 1.0);
  vec4 sides = pair(uint(size)).xyxy;
  vec4 wrapped = cells - sides * floor(cells / sides);
  // The quotient may be out by one.
  wrapped += sides * (vec4(lessThan(wrapped, vec4(0.0))) - step(sides, wrapped));
  ivec4 texels = ivec2(pair(uint(corner))).xyxy
      + clamp(ivec4((mode & REPEATS) != 0 ? wrapped : cells), ivec4(0), ivec4(sides) - 1);
  int page = mode >> 16;
  vec4 color = texelFetch(image, ivec3(texels.xy, page), 0);
  if (filtered) {
    vec2 part = at - cells.xy;
    vec4 lower = texelFetch(image, ivec3(texels.xw, page), 0);
    color += (texelFetch(image, ivec3(texels.zy, page), 0) - color) * part.x;
    lower += (texelFetch(image, ivec3(texels.zw, page), 0) - lower) * part.x;
    color += (lower - color) * part.y;
  }
  return color;
}

vec4 shade(const float x, const float y);

void main() {
  vec2 pixel = floor(gl_FragCoord.xy) + 0.5 - vec2(origin.xy);
  result = floor(shade(pixel.x, pixel.y) * 255.0 + 0.5) / 255.0;
}
