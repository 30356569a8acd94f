// Turns a sprite towards one colour, as when it is hit.
uniform sampler2D source;
uniform vec3 color;
uniform float amount;

vec4 shade(vec2 uv) {
  vec4 own = texture(source, uv);
  return vec4(mix(own.rgb, color, amount), own.a);
}
