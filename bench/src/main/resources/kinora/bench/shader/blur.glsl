// Nine filtered samples.
vec4 shade(vec2 uv) {
  vec4 sum = vec4(0.0);
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      float weight = float((2 - abs(x)) * (2 - abs(y))) / 16.0;
      sum += weight * texture(picture, uv + vec2(x, y) * 0.002 * time);
    }
  }
  return sum;
}
