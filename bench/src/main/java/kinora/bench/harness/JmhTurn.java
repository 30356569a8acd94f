package kinora.bench.harness;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import kinora.bench.harness.Options.Length;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One fork of JMH for each of some of a row's methods. */
record JmhTurn(JmhRow row, Build build, Trial trial) {
  private static final String CLASS_PATH = "java.class.path";

  void timeEngine() throws IOException {
    try (Scratch pictures = Scratch.file()) {
      List<String> jvm = build.jvmOptions();
      if (trial.hasRelease()) {
        jvm.add(Pictures.optionFor(pictures.path()));
      }
      for (RunResult result : run(Build.OURS, jvm)) {
        addTimes(build.name(), result);
        Result<?> allocated = result.getSecondaryResults().get("gc.alloc.rate.norm");
        if (allocated != null && !build.isRelease()) {
          trial.addAllocation(allocated.getScore());
        }
      }
      trial.show(build, Pictures.read(pictures.path()));
    }
  }

  void timePeers() {
    for (RunResult result : run("(?!" + Build.OURS + "$)\\w+", build.jvmOptions())) {
      addTimes(result.getParams().getBenchmark().replaceAll(".*\\.", ""), result);
    }
  }

  private void addTimes(String side, RunResult result) {
    result.getBenchmarkResults().stream()
        .flatMap(fork -> fork.getIterationResults().stream())
        .forEach(iteration -> trial.add(row.name(), side, iteration.getPrimaryResult().getScore()));
  }

  private Collection<RunResult> run(String methods, List<String> jvm) {
    ChainedOptionsBuilder options =
        settings()
            .include("^" + Pattern.quote(row.className() + ".") + methods + "$")
            .jvmArgs(jvm.toArray(String[]::new));
    // Each fork prints the JVM's warnings, which would break up the table.
    var printed = new ByteArrayOutputStream();
    OutputFormat format =
        trial.options().verbose()
            ? OutputFormatFactory.createFormatInstance(System.out, VerboseMode.NORMAL)
            : OutputFormatFactory.createFormatInstance(
                new PrintStream(printed), VerboseMode.SILENT);
    // JMH has no option for a fork's class path: it copies this property.
    String own = System.setProperty(CLASS_PATH, build.classPath());
    try {
      return new Runner(options.build(), format).run();
    } catch (NoBenchmarksException e) {
      return List.of();
    } catch (RunnerException e) {
      System.err.writeBytes(printed.toByteArray());
      throw new IllegalStateException(row.name() + " failed on " + build.name(), e);
    } finally {
      System.setProperty(CLASS_PATH, own);
    }
  }

  private ChainedOptionsBuilder settings() {
    Options wanted = trial.options();
    boolean full = wanted.length() == Length.FULL;
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MILLISECONDS)
            .forks(1)
            .warmupIterations(full ? 5 : 3)
            .warmupTime(TimeValue.milliseconds(full ? 1000 : 800))
            .measurementIterations(5)
            .measurementTime(TimeValue.milliseconds(full ? 1000 : 300))
            .shouldFailOnError(true);
    if (wanted.length() == Length.BRIEF) {
      options
          .forks(row.canShareJvm() && !trial.hasRelease() ? 0 : 1)
          .warmupIterations(1)
          .measurementTime(TimeValue.milliseconds(120));
    }
    row.parameters().forEach(options::param);
    if (wanted.gc()) {
      options.addProfiler("gc");
    }
    return options;
  }
}
