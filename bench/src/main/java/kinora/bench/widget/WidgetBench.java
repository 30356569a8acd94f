package kinora.bench.widget;

import kinora.bench.draw.Contest;
import kinora.bench.draw.Side;
import kinora.bench.still.ExampleSide;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** A frame of 1/60 s, from input to pixels, in which the pointer changes one widget. */
@Fork(jvmArgsAppend = {ExampleSide.OPEN_MENUS, ExampleSide.OPEN_MERGE})
public class WidgetBench extends Contest {
  @Param({"menus", "merge"})
  public String name = "";

  @Override
  protected Side open(String method) {
    return ExampleSide.open(name, true);
  }

  @Benchmark
  public void kinora() {
    draw();
  }
}
