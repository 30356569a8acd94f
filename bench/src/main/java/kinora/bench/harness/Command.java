package kinora.bench.harness;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A program and its arguments. */
public record Command(List<String> words) {
  public static Command of(Object... words) {
    return new Command(List.of()).with(words);
  }

  /** Starts a command for a program of the JDK that runs this one. */
  public static Command ofJdk(String program) {
    return of(Path.of(System.getProperty("java.home"), "bin", program));
  }

  public Command with(Object... more) {
    return new Command(
        Stream.concat(words.stream(), Stream.of(more).map(String::valueOf)).toList());
  }

  /** Runs to the end and returns all that was printed, or throws it if the program failed. */
  public String run() throws IOException {
    Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
    try {
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
      if (process.waitFor() != 0) {
        throw new IOException(String.join(" ", words) + " failed:\n" + output.strip());
      }
      return output;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(words.get(0) + " was interrupted");
    } finally {
      process.destroy();
    }
  }
}
