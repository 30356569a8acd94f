// A sky that darkens towards the corners.
vec4 shade(vec2 uv) {
  vec3 sky = mix(vec3(1.0, 0.6, 0.3), vec3(0.1, 0.2, 0.6), uv.y + 0.1 * sin(time));
  return vec4(sky * (1.0 - smoothstep(0.3, 0.9, length(uv - 0.5))), 1.0);
}
