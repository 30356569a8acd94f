// Burns a sprite away, from the top, as amount goes from 0 to 1.
uniform sampler2D source;
uniform float amount;

vec4 shade(vec2 uv) {
  vec2 size = vec2(textureSize(source, 0));
  vec2 texel = floor(uv * size);
  float life = 0.5 * cellHash(texel) + 0.5 * (1.0 - texel.y / size.y) + 0.25 - 1.25 * amount;
  vec4 own = texture(source, uv);
  vec3 ember = mix(vec3(1.0, 0.95, 0.5), vec3(1.0, 0.3, 0.1), smoothstep(0.0, 0.12, life));
  return vec4(mix(ember, own.rgb, smoothstep(0.12, 0.25, life)), own.a * smoothstep(0.0, 0.05, life));
}
