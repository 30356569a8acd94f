precision highp float;
struct L { vec2 p; int n[2]; sampler2D s; };
layout(std140) uniform B { mat3x2 m; bvec2 b; } block;
uniform L l[2];
uniform float k = 2.;
in V { flat vec2 t; };
const int P[] = int[](2, 3, 5);
float[2] f(L, const in float x, out uint u);
float[2] f(L l, const in float x, out uint u) { u = 3u; return float[](texture(l.s, l.p).x, x); }
vec4 shade(vec2 uv) {
  struct S { uint u; } s[P[0]];
  return vec4(f(l[1], k, s[int(uv.x)].u)[P[l[0].n[1]]], block.m * uv.xyx, P.length());
}
