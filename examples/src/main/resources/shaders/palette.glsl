// Replaces each colour of a palette's top row by the one below it. A filter would mix new colours,
// so set withFilter("source", Filter.NEAREST).
uniform sampler2D source;
uniform sampler2D palette;

vec4 shade(vec2 uv) {
  vec4 own = texture(source, uv);
  for (int i = 0; i < textureSize(palette, 0).x; i++) {
    if (distance(own.rgb, texelFetch(palette, ivec2(i, 1), 0).rgb) < 0.01) {
      return vec4(texelFetch(palette, ivec2(i, 0), 0).rgb, own.a);
    }
  }
  return own;
}
