// Distance fields, smoothed by their derivatives.
float box(vec2 p, vec2 size, float corner) {
  vec2 q = abs(p) - size;
  return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner;
}

vec3 paint(vec3 under, vec3 ink, float d) {
  return mix(under, ink, clamp(0.5 - d / fwidth(d), 0.0, 1.0));
}

vec4 shade(vec2 uv) {
  vec2 p = (uv - 0.5) * vec2(16.0, 9.0);
  float c = cos(time), s = sin(time);
  vec3 color = paint(vec3(0.1), vec3(0.9, 0.3, 0.2), box(mat2(c, s, -s, c) * (p + vec2(4.0, 0.0)), vec2(1.5, 1.0), 0.4));
  color = paint(color, vec3(0.2, 0.7, 0.9), abs(length(p) - 2.0) - 0.3);
  vec2 q = p - vec2(4.5, 0.0);
  color = paint(color, vec3(1.0, 0.8, 0.2), length(q) - 1.8 - 0.4 * cos(5.0 * atan(q.y, q.x) + time));
  return vec4(color, 1.0);
}
