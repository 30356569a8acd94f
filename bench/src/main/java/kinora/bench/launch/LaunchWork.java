package kinora.bench.launch;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import kinora.bench.harness.Build;
import kinora.bench.harness.CannotRun;
import kinora.bench.harness.Command;
import kinora.bench.harness.Options;
import kinora.bench.harness.Pictures;
import kinora.bench.harness.Scratch;
import kinora.bench.harness.Trial;
import kinora.bench.harness.Work;

/**
 * From starting {@code java} to the end of a headless run of one frame of {@code survivors}. The
 * time includes closing the game, since only that shows that a device has finished the frame.
 */
public final class LaunchWork implements Work {
  private final String backend;
  private final boolean plain;
  private final Map<Build, Command> commands = new HashMap<>();

  private LaunchWork(String backend, boolean plain) {
    this.backend = backend;
    this.plain = plain;
  }

  public static List<Work> all() {
    return List.of(
        new LaunchWork("software", false),
        new LaunchWork("vulkan", false),
        new LaunchWork("software", true),
        new LaunchWork("vulkan", true));
  }

  @Override
  public List<String> rows() {
    return List.of((plain ? "launch.more.plain." : "launch.") + backend);
  }

  @Override
  public int turns(Options.Length length) {
    return switch (length) {
      case BRIEF -> 3;
      case QUICK -> 5;
      case FULL -> 11;
    };
  }

  @Override
  public void prepare(Build build) throws IOException, CannotRun {
    if (backend.equals("software")) {
      return;
    }
    String backends = Examples.plain(build, "hello", "--list-backends").run();
    String state =
        backends
            .lines()
            .filter(line -> line.startsWith(backend + ": "))
            .findFirst()
            .orElse(backend + ": cannot run: it does not load");
    if (state.contains(": cannot run: ")) {
      throw new CannotRun(state);
    }
  }

  @Override
  public void time(Build build, Trial trial) throws IOException {
    Command command = commands.get(build);
    if (command == null) {
      command = rehearse(build, trial);
      commands.put(build, command);
    }
    long start = System.nanoTime();
    command.run();
    trial.add(rows().get(0), build.name(), (System.nanoTime() - start) / 1e6);
  }

  /** Launches once untimed, to see the frame and fill the caches, and returns what to time. */
  private Command rehearse(Build build, Trial trial) throws IOException {
    try (Scratch png = Scratch.file()) {
      command(build).with("--screenshot", png.path()).run();
      BufferedImage frame = ImageIO.read(png.path().toFile());
      int width = frame.getWidth();
      trial.show(build, new Pictures(frame.getRGB(0, 0, width, frame.getHeight(), null, 0, width)));
    }
    return command(build);
  }

  private Command command(Build build) throws IOException {
    Object[] arguments = {"survivors", "--headless", "--frames", 1, "--backend", backend};
    return plain ? Examples.plain(build, arguments) : Examples.asRunStarts(build, arguments);
  }
}
