package kinora.bench.warmup;

import java.io.IOException;
import java.util.List;
import kinora.bench.harness.Build;
import kinora.bench.harness.CannotRun;
import kinora.bench.harness.Pictures;
import kinora.bench.harness.Scratch;
import kinora.bench.harness.Trial;
import kinora.bench.harness.Work;

/**
 * The median frame in the first, third and fifth second of a {@link ColdStart}. The peer {@code
 * steady} is the same run once it has settled, which is waited for only if that peer is wanted.
 */
public record WarmupWork(String prefix, boolean paced) implements Work {
  private static final List<String> SECONDS = List.of("second1", "second3", "second5");

  public static List<Work> all() {
    return List.of(new WarmupWork("warmup.", true), new WarmupWork("warmup.more.unpaced.", false));
  }

  @Override
  public List<String> rows() {
    return SECONDS.stream().map(second -> prefix + second).toList();
  }

  @Override
  public void prepare(Build build) throws IOException, CannotRun {
    build.compile(ColdStart.class.getName());
  }

  @Override
  public void time(Build build, Trial trial) throws IOException {
    boolean settle = !build.isRelease() && trial.options().wantsOtherPeers();
    try (Scratch pictures = Scratch.file()) {
      String output =
          build
              .java(ColdStart.class, Pictures.optionFor(pictures.path()))
              .with(paced, settle)
              .run();
      for (String second : SECONDS) {
        trial.add(prefix + second, build.name(), figure(output, second));
        if (settle) {
          trial.add(prefix + second, "steady", figure(output, "steady"));
        }
      }
      trial.show(build, Pictures.read(pictures.path()));
    }
  }

  private static double figure(String output, String name) {
    return output
        .lines()
        .filter(line -> line.startsWith(name + " "))
        .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("There is no " + name + " in:\n" + output));
  }
}
