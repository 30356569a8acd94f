package kinora.bench.still;

import kinora.bench.draw.Contest;
import kinora.bench.draw.Side;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** A frame of 1/60 s, from input to pixels, that looks just as the last did. */
@Fork(jvmArgsAppend = {ExampleSide.OPEN_MENUS, ExampleSide.OPEN_MERGE})
public class StillBench extends Contest {
  @Param({"menus", "merge"})
  public String name = "";

  @Override
  protected Side open(String method) {
    return ExampleSide.open(name, false);
  }

  @Benchmark
  public void kinora() {
    draw();
  }
}
