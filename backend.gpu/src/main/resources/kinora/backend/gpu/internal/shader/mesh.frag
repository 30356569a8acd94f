// Colours one pixel of a triangle. The device's own rule for shared edges keeps a mesh watertight.

AT(0) EVENLY in vec4 color;
AT(1) EVENLY in vec2 uv;
AT(2) flat in ivec4 region;
AT(3) flat in int head; // Its kind is LINEAR or NEAREST, or BOX for no texture.

void main() {
  result = clamp(color, 0.0, 1.0);
  if ((head & KIND) != BOX) {
    vec2 at = clamp((head & KIND) == LINEAR ? uv : floor(uv) + 0.5, vec2(0.5),
        vec2(region.zw) - 0.5);
    result *= textureLod(linear, vec3((vec2(region.xy) + at) * TEXEL, head >> 16), 0.0);
  }
}
