package kinora.web.jdk.util;

import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import kinora.web.link.Patches;

/** Gives TeaVM's streams of doubles the JVM's compensated sum. */
@Patches("java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
final class DoubleStreamSumPatch {
  private DoubleStreamSumPatch() {}

  @Patches.Instance
  public static double sum(DoubleStream self) {
    return self.summaryStatistics().getSum();
  }

  @Patches.Instance
  public static OptionalDouble average(DoubleStream self) {
    DoubleSummaryStatistics all = self.summaryStatistics();
    return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
  }
}
