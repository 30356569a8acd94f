package kinora.services.video.internal.ffmpeg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What ffmpeg says of a file, which the game knows by a name that may be an asset's. */
record Probe(Path file, String name, double duration, double frameRate, boolean hasSound) {
  private static final Pattern DURATION =
      Pattern.compile("(?m)^  Duration: (\\d+):(\\d+):([\\d.]+)");
  private static final Pattern PICTURE = Pattern.compile("(?m)^ {2,4}Stream #.*: Video: .*");
  private static final Pattern SOUND = Pattern.compile("(?m)^ {2,4}Stream #.*: Audio: ");
  private static final Pattern RATE = Pattern.compile(", ([\\d.]+) (?:fps|tbr)");

  static Probe of(Ffmpeg ffmpeg, Path file, String name) throws IOException, InterruptedException {
    if (!Files.isRegularFile(file)) {
      String cause = Files.isDirectory(file) ? "it is a folder" : "there is no such file";
      throw new IOException(name + ": " + cause);
    }
    try (FfmpegProcess run = ffmpeg.start(Ffmpeg.input(file))) {
      String said = run.messages();
      if (!said.contains("Input #0")) {
        run.check(name + " cannot be played");
      }
      Matcher picture = PICTURE.matcher(said);
      if (!picture.find()) {
        throw new IOException(name + " holds no video");
      }
      Matcher length = DURATION.matcher(said);
      double seconds = 0;
      for (int part = length.find() ? 1 : 4; part <= 3; part++) {
        seconds = 60 * seconds + Double.parseDouble(length.group(part));
      }
      if (seconds == 0) {
        throw new IOException(name + " does not state its length; convert it to MP4");
      }
      Matcher rate = RATE.matcher(picture.group());
      double frameRate = rate.find() ? Double.parseDouble(rate.group(1)) : 30;
      return new Probe(
          file, name, seconds, Math.max(1, Math.min(60, frameRate)), SOUND.matcher(said).find());
    }
  }
}
