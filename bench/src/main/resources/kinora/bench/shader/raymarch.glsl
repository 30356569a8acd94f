// A lit scene in three dimensions, with a long loop.
float scene(vec3 p) {
  float ball = length(p - vec3(sin(time), 0.0, 0.0)) - 1.0;
  vec3 q = p - vec3(-1.5, -0.5, 0.5);
  float ring = length(vec2(length(q.xz) - 1.0, q.y)) - 0.3;
  return min(min(ball, ring), p.y + 1.0);
}

vec4 shade(vec2 uv) {
  vec3 eye = vec3(0.0, 0.5, -4.0);
  vec3 ray = normalize(vec3((uv - 0.5) * vec2(1.78, 1.0), 1.0));
  float far = 0.0;
  for (int i = 0; i < 48; i++) {
    float gap = scene(eye + far * ray);
    if (gap < 0.002 || far > 20.0) break;
    far += gap;
  }
  vec3 color = vec3(0.5, 0.7, 0.9);
  if (far < 20.0) {
    vec3 p = eye + far * ray;
    vec2 e = vec2(0.01, 0.0);
    vec3 normal = normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
    float light = 0.2 + max(dot(normal, vec3(0.5, 0.7, -0.5)), 0.0);
    color = mix(light * vec3(0.9, 0.6, 0.4), color, smoothstep(4.0, 20.0, far));
  }
  return vec4(color, 1.0);
}
