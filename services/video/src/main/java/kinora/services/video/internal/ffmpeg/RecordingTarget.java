package kinora.services.video.internal.ffmpeg;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kinora.engine.api.internal.check.Require;

/** A file to record, and how ffmpeg is to write it. */
record RecordingTarget(Path file, int width, int height, int frameRate) {
  RecordingTarget {
    boolean gif = endsWith(file, ".gif");
    if (!gif && !endsWith(file, ".mp4")) {
      throw new IllegalArgumentException("A recording must end in .mp4 or .gif, but is " + file);
    }
    if (!gif && (width % 2 != 0 || height % 2 != 0)) {
      throw new IllegalArgumentException(
          "An MP4's sides must be even, but are " + width + " x " + height);
    }
    Require.between("frameRate", frameRate, 1, gif ? 50 : 240);
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  /** Returns how a message that it could not be written begins. */
  String problem() {
    return file + " cannot be written";
  }

  List<String> arguments(Path output, Encoders encoders) throws IOException, InterruptedException {
    // A GIF gets a palette for each picture, since one for all would keep them all in memory.
    String encoding =
        endsWith(file, ".gif")
            ? "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 -f gif"
            : "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p "
                + quality(encoders.h264(problem()))
                + " -movflags +faststart -f mp4";
    String options =
        "-v error -y -f rawvideo -pix_fmt bgr0 -s %sx%s -r %s -i - %s"
            .formatted(width, height, frameRate, encoding);
    return Stream.concat(Stream.of(options.split(" ")), Stream.of(Ffmpeg.name(output))).toList();
  }

  /** Only libx264 goes by quality unless told. The others take a bit rate, and a very low one. */
  private String quality(String encoder) {
    long bits = Math.max(1_000_000, (long) width * height * frameRate / 5);
    return "-c:v " + encoder + (encoder.equals("libx264") ? " -preset veryfast" : " -b:v " + bits);
  }
}
