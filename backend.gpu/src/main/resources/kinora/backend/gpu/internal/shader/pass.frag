// Computes one pixel of a pass's target, as the Javadoc of PassPainter defines it.

AT(0) flat in ivec4 corners;
AT(1) flat in ivec4 source;
AT(2) flat in ivec2 words;

vec4 numbers(int index) {
  return numbersAt(words.y + index);
}

// Other targets lie around the source on its sheet, and must read as transparent.
vec4 fetch(ivec2 pixel) {
  ivec2 within = clamp(pixel, ivec2(0), source.zw - 1);
  vec4 texel = texelFetch(nearest, ivec3(source.xy + within, 0), 0);
  return within == pixel ? texel : vec4(0.0);
}

vec4 fetchSecond(ivec2 pixel) {
  return texelFetch(other, ivec3(corners.zw + pixel, words.x), 0);
}

// The numbers: the origin, the factor, and the threshold, which is negative to keep everything.
vec4 reduce(ivec2 pixel) {
  vec4 n = numbers(0);
  ivec2 start = ivec2(n.xy) + pixel * int(n.z);
  ivec2 low = max(start, 0);
  ivec2 high = min(start + int(n.z), source.zw);
  float threshold = max(n.w, 0.0) / 255.0;
  vec4 sum = vec4(0.0);
  for (int y = low.y; y < high.y; y++) {
    for (int x = low.x; x < high.x; x++) {
      sum += max(texelFetch(nearest, ivec3(source.xy + ivec2(x, y), 0), 0) - threshold, 0.0);
    }
  }
  if (n.w >= 0.0) {
    sum.a = max(sum.r, max(sum.g, sum.b));
  }
  return sum / (n.z * n.z * (1.0 - threshold));
}

// The numbers: the direction, the count and the gain, and then each weight.
vec4 blur(ivec2 pixel) {
  vec4 n = numbers(0);
  ivec2 along = ivec2(n.xy);
  vec4 sum = numbers(1).x * fetch(pixel);
  for (int i = 1; i < int(n.z); i++) {
    sum += numbers(1 + i).x * (fetch(pixel - i * along) + fetch(pixel + i * along));
  }
  return sum * n.w;
}

vec4 recolor(vec4 color) {
  vec3 rgb = color * mat3x4(numbers(0), numbers(1), numbers(2));
  return vec4(clamp(rgb, 0.0, color.a), color.a);
}

// In integers, so that no pixel takes the entry next to the right one. The number is 1 to look
// up each channel by itself, and 0 to look up their brightness.
vec4 lookUp(vec4 color) {
  ivec4 c = ivec4(color * 255.0 + 0.5);
  if (numbers(0).x > 0.5) {
    ivec3 at = min((510 * c.rgb + c.a) / max(2 * c.a, 1), 255);
    float red = fetchSecond(ivec2(at.r, 0)).r;
    float green = fetchSecond(ivec2(at.g, 0)).g;
    return vec4(red, green, fetchSecond(ivec2(at.b, 0)).b, 1.0) * color.a;
  }
  int entry = (255 * (54 * c.r + 183 * c.g + 19 * c.b) + 128 * c.a) / max(256 * c.a, 1);
  return fetchSecond(ivec2(min(entry, 255), 0)) * color.a;
}

vec4 displace(ivec2 pixel) {
  vec4 push = round(fetchSecond(pixel) * 255.0);
  vec2 shift = mat2(numbers(0).xy, numbers(0).zw) * ((push.rg - push.a * 128.0 / 255.0) / 127.0);
  ivec2 at = pixel + ivec2(floor(shift));
  vec2 part = fract(shift);
  return mix(
      mix(fetch(at), fetch(at + ivec2(1, 0)), part.x),
      mix(fetch(at + ivec2(0, 1)), fetch(at + 1), part.x),
      part.y);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy) - corners.xy;
  if (PROGRAM == REDUCE) {
    result = reduce(pixel);
  } else if (PROGRAM == BLUR) {
    result = blur(pixel);
  } else if (PROGRAM == RECOLOR) {
    result = recolor(fetch(pixel));
  } else if (PROGRAM == LOOK_UP) {
    result = lookUp(fetch(pixel));
  } else if (PROGRAM == MASK) {
    result = fetch(pixel) * fetchSecond(pixel).a;
  } else if (PROGRAM == MODULATE) {
    result = fetch(pixel) * fetchSecond(pixel);
  } else {
    result = displace(pixel);
  }
  // Averages often end in a half. Software rounds that up, and NVIDIA's devices would round down.
  result = floor(result * 255.0 + 0.501) / 255.0;
}
