package kinora.engine.loop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Function;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.loop.internal.LoopSeam;
import kinora.engine.loop.internal.launch.Launcher;
import kinora.engine.loop.internal.settings.GameSettings;

/** What {@link Game#run} prints and exits with, without exiting the JVM of the tests. */
record Launch(int status, String out, String err) {
  static Launch of(Function<Host, World> builder, Object... commandLine) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var launcher =
        new Launcher(
            LoopSeam.PLATFORM,
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8));
    List<String> words = List.of(commandLine).stream().map(String::valueOf).toList();
    int status = launcher.launch(builder, new GameSettings(), words, LoopSeam::drive);
    return new Launch(status, out.toString(UTF_8).strip(), err.toString(UTF_8).strip());
  }
}
