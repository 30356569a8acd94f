#version 300 es
#define JOIN(a, b) a ## b
#define TWICE(f, x) f(f(x))
#define N (1 + \
  2)
#if defined(N) && (N << 1) % 4 >= 2 || !UNKNOWN ? 1 : -1
#line 20
#elif __LINE__
#error no
#else
#undef N
#endif
vec4 shade(vec2 JOIN(u, v)) { /* A comment. */ return vec4(TWICE(sin, uv), N, 0x1Fu); }
