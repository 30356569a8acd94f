// Draws a line one texel wide around a sprite. The effect's reach must be that much.
uniform sampler2D source;
uniform vec4 color;

vec4 shade(vec2 uv) {
  vec2 texel = 1.0 / vec2(textureSize(source, 0));
  float beside = max(
      max(texture(source, uv + vec2(texel.x, 0)).a, texture(source, uv - vec2(texel.x, 0)).a),
      max(texture(source, uv + vec2(0, texel.y)).a, texture(source, uv - vec2(0, texel.y)).a));
  vec4 own = texture(source, uv);
  return mix(vec4(color.rgb, color.a * beside), own, own.a);
}
