int f(inout int n) {
  switch (n) { case 0: int x = 4; case 1: return x; default: n /= 2; break; }
  do { if (n > 9) discard; else if (n < 0) continue; } while (++n < 3);
  return n;
}
vec4 shade(vec2 uv) {
  int n = int(uv.x * 8.);
  for (float x = 0.; x < 9. && n != 5; x += .25) uv[n] += f(n) > 1 ? dFdx(uv.y) : x;
  while (bool more = n-- > 0) { if (uv.x > 1. || !more) break; }
  return uv.xyxy;
}
