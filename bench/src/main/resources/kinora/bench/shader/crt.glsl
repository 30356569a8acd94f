// A curved tube with colour fringes, scan lines and gamma.
vec4 shade(vec2 uv) {
  vec2 p = 2.0 * uv - 1.0;
  p *= 1.0 + 0.08 * p.yx * p.yx;
  if (max(abs(p.x), abs(p.y)) > 1.0) return vec4(0.0, 0.0, 0.0, 1.0);
  vec2 at = 0.5 * p + 0.5;
  vec2 fringe = vec2(0.002 * time, 0.0);
  vec3 c = vec3(texture(picture, at + fringe).r, texture(picture, at).g, texture(picture, at - fringe).b);
  c = pow(c, vec3(2.2)) * (0.8 + 0.2 * sin(900.0 * at.y));
  c *= mod(gl_FragCoord.x, 3.0) < 1.0 ? 0.8 : 1.0;
  return vec4(pow(c, vec3(1.0 / 2.2)), 1.0);
}
