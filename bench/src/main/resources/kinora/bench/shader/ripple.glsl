// One filtered sample, moved by a wave.
vec4 shade(vec2 uv) {
  vec2 away = uv - 0.5;
  float far = length(away);
  float wave = sin(60.0 * far - 4.0 * time) * exp(-3.0 * far);
  return texture(picture, uv + 0.02 * wave * away / max(far, 0.001));
}
