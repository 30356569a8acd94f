// A short loop that neighbours leave at different turns.
vec4 shade(vec2 uv) {
  vec2 c = (uv - 0.5) * vec2(3.2, 1.8) / sqrt(time) - vec2(0.6, 0.0);
  vec2 z = vec2(0.0);
  int turn = 0;
  for (; turn < 64; turn++) {
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    if (dot(z, z) > 4.0) break;
  }
  return vec4(0.5 + 0.5 * cos(0.1 * float(turn) + vec3(3.0, 3.5, 4.0)), 1.0);
}
