package kinora.services.video.internal.ffmpeg;

import static java.lang.System.Logger.Level.WARNING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import kinora.engine.api.internal.desktop.Daemons;

/** The ffmpeg program. Arguments reach it as a list, through no shell. */
final class Ffmpeg {
  final Encoders encoders = new Encoders(this);
  private final String program;
  private final Set<String> said = ConcurrentHashMap.newKeySet();

  Ffmpeg(String program) {
    this.program = program;
  }

  /** Spells a path so that no dash or colon in it makes it an option or a protocol. */
  static String name(Path file) {
    return "file:" + file.toAbsolutePath();
  }

  /** Returns the arguments that read a file, which as a playlist may name only other files. */
  static List<String> input(Path file) {
    return List.of("-nostdin", "-protocol_whitelist", "file", "-i", name(file));
  }

  static Thread startThread(Runnable work) {
    return Daemons.start("kinora-video", work);
  }

  FfmpegProcess start(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(program, "-hide_banner"));
    command.addAll(arguments);
    try {
      return new FfmpegProcess(new ProcessBuilder(command).start());
    } catch (IOException e) {
      throw new IOException(
          "Video needs ffmpeg, but '" + program + "' cannot be run; " + remedy(), e);
    }
  }

  private String remedy() {
    Path file = Path.of(program);
    if (!file.isAbsolute()) {
      return "install it on the PATH";
    }
    return Files.isRegularFile(file)
        ? "it must be executable, and built for this system"
        : "there is no such file";
  }

  /** Logs a failure unless it has been logged, and returns its message. */
  String report(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    if (said.add(message)) {
      System.getLogger("kinora.video").log(WARNING, message);
    }
    return message;
  }
}
