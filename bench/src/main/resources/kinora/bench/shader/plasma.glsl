// Sums of sines.
vec4 shade(vec2 uv) {
  vec2 p = uv * vec2(16.0, 9.0);
  float v = sin(p.x + time) + sin(0.7 * p.y - time) + sin(0.5 * (p.x + p.y) + time);
  v += sin(length(p - vec2(8.0, 4.5)) * 1.5 - 2.0 * time);
  return vec4(0.5 + 0.5 * cos(1.5 * v + vec3(0.0, 2.1, 4.2)), 1.0);
}
