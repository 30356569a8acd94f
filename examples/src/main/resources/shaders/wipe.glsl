// Hides the screen behind a sweep of diamonds as progress goes from 0 to 1, and shows it by 2.
uniform vec3 color;
uniform float progress;

vec4 shade(vec2 uv) {
  vec2 cell = abs(fract(uv * nodeSize / 20.0) - 0.5);
  float front = (cell.x + cell.y + 2.0 * uv.x) / 3.0;
  float inside = min(progress - front, front + 1.0 - progress);
  return vec4(color, clamp(inside / fwidth(front) + 0.5, 0.0, 1.0));
}
