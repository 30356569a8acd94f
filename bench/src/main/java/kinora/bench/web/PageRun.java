package kinora.bench.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import kinora.bench.harness.Pictures;
import kinora.bench.harness.Trial;

/** What {@code frame-timer.js} reports: each frame's milliseconds, and the last picture. */
record PageRun(List<Double> times, Pictures picture) {
  static PageRun parse(byte[] report) {
    int end = new String(report, ISO_8859_1).indexOf('\n');
    List<Double> times =
        Stream.of(new String(report, 0, end, UTF_8).split(",")).map(Double::valueOf).toList();
    var rgba = ByteBuffer.wrap(report, end + 1, report.length - end - 1).asIntBuffer();
    if (rgba.remaining() != WIDTH * HEIGHT) {
      throw new IllegalStateException(
          "The page drew %d pixels, and not %d x %d".formatted(rgba.remaining(), WIDTH, HEIGHT));
    }
    int[] rgb = new int[rgba.remaining()];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = rgba.get() >>> 8;
    }
    return new PageRun(times, new Pictures(rgb));
  }

  /** Returns the median of the later half of the frames, by when the code has been optimised. */
  double steadyMillis() {
    return Trial.median(times.subList(times.size() / 2, times.size()));
  }
}
