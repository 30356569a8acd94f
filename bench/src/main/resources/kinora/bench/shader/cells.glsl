// The nearest of nine moving points, from a hash of floats.
vec2 scatter(vec2 cell) {
  return fract(vec2(0.7548777, 0.5698403) * mod(cell.x * cell.x + 7.0 * cell.y * (cell.y + cell.x), 61.0));
}

vec4 shade(vec2 uv) {
  vec2 p = uv * vec2(16.0, 9.0);
  float nearest = 8.0;
  vec2 own = vec2(0.0);
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      vec2 seed = scatter(floor(p) + vec2(x, y) + 0.25);
      vec2 to = vec2(x, y) + 0.5 + 0.4 * sin(time + 6.2832 * seed) - fract(p);
      if (dot(to, to) < nearest) {
        nearest = dot(to, to);
        own = seed;
      }
    }
  }
  return vec4(vec3(own, 0.7) * (1.0 - 0.7 * sqrt(nearest)), 1.0);
}
