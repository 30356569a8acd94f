// Copies one texel.

AT(0) EVENLY in vec3 place;
AT(1) EVENLY in vec4 color;

void main() {
  vec4 texel = texture(nearest, place);
  result = PROGRAM == BLIT ? texel : texel * color;
}
