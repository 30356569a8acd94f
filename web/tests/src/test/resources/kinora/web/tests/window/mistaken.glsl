vec4 shade(vec2 uv) {
  return vec4(uv, tme, 1.0);
}
