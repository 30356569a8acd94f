// Floods a scene up to a level, and mirrors what is above in the waves.
uniform sampler2D source;
uniform float level;
uniform float time;  // The waves repeat after 2 pi.

vec4 shade(vec2 uv) {
  float depth = level - uv.y;
  if (depth < 0.0) {
    return texture(source, uv);
  }
  float wave = sin(24.0 / (depth + 0.25) + 2.0 * time + 1.5 * sin(9.0 * uv.x + time));
  vec3 mirrored = texture(source, vec2(uv.x + 0.035 * depth * wave, level + 1.3 * depth)).rgb;
  vec3 water = mix(mirrored, vec3(0.12, 0.2, 0.45), 0.3 + depth);
  float foam = 1.0 - smoothstep(0.0, 0.012 + 0.005 * sin(70.0 * uv.x + 2.0 * wave), depth);
  return vec4(mix(water, vec3(0.8, 0.9, 1.0), 0.6 * foam) + 0.04 * smoothstep(0.8, 1.0, wave), 1.0);
}
