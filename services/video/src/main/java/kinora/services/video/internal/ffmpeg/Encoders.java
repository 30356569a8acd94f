package kinora.services.video.internal.ffmpeg;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds an encoder of H.264. Which ones an ffmpeg has depends on its licence, and it lists some
 * that fail for want of a library or a graphics card, so each is tried on one picture.
 */
final class Encoders {
  /** Those that need no set-up of a device, the best first. */
  private static final List<String> H264 =
      List.of("libx264", "libopenh264", "h264_videotoolbox", "h264_mf", "h264_nvenc");

  /** Hardware refuses very small pictures. */
  private static final int SIDE = 256;

  private final Ffmpeg ffmpeg;
  private @Nullable String found;

  Encoders(Ffmpeg ffmpeg) {
    this.ffmpeg = ffmpeg;
  }

  synchronized String h264(String problem) throws IOException, InterruptedException {
    for (int i = 0; found == null; i++) {
      if (i == H264.size()) {
        throw new IOException(
            "%s: this ffmpeg cannot encode H.264 with any of %s; install one that has libx264, or record a GIF"
                .formatted(problem, String.join(", ", H264)));
      }
      found = works(H264.get(i)) ? H264.get(i) : null;
    }
    return found;
  }

  private boolean works(String encoder) throws IOException, InterruptedException {
    String options =
        "-v error -f rawvideo -pix_fmt yuv420p -s %1$sx%1$s -i - -c:v %2$s -f null -"
            .formatted(SIDE, encoder);
    try (FfmpegProcess run = ffmpeg.start(List.of(options.split(" ")))) {
      try (OutputStream out = run.process.getOutputStream()) {
        out.write(new byte[SIDE * SIDE * 3 / 2]);
      } catch (IOException refusedTheEncoder) {
        return false;
      }
      return run.process.waitFor() == 0;
    }
  }
}
