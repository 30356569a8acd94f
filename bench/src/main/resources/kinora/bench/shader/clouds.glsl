// Five octaves of value noise, from a hash of ints.
float hash(ivec2 cell) {
  uint h = uint(cell.x) * 1597334677u ^ uint(cell.y) * 3812015801u;
  h = (h ^ (h >> 15)) * 2246822519u;
  return float(h >> 8) / 16777216.0;
}

float noise(vec2 p) {
  ivec2 cell = ivec2(floor(p));
  vec2 f = fract(p);
  f = f * f * (3.0 - 2.0 * f);
  return mix(
      mix(hash(cell), hash(cell + ivec2(1, 0)), f.x),
      mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), f.x),
      f.y);
}

vec4 shade(vec2 uv) {
  vec2 p = uv * vec2(8.0, 4.5) + time;
  float sum = 0.0, weight = 0.5;
  for (int octave = 0; octave < 5; octave++) {
    sum += weight * noise(p);
    p = mat2(1.6, 1.2, -1.2, 1.6) * p;
    weight *= 0.5;
  }
  return vec4(mix(vec3(0.2, 0.4, 0.9), vec3(1.0), smoothstep(0.35, 0.75, sum)), 1.0);
}
