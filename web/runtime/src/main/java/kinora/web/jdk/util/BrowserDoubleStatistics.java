package kinora.web.jdk.util;

import java.util.function.DoubleConsumer;
import kinora.web.link.Replaces;

/** Statistics whose sum is Kahan's compensated one, as on the JVM. */
@Replaces("java.util.DoubleSummaryStatistics")
public class BrowserDoubleStatistics implements DoubleConsumer {
  private long count;
  private double sum;

  /** How much rounding has added to the sum. */
  private double excess;

  /** Keeps an infinity, which compensation would turn into NaN. */
  private double plainSum;

  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  public BrowserDoubleStatistics() {}

  public BrowserDoubleStatistics(long count, double min, double max, double sum) {
    if (count < 0 || (count > 0 && min > max)) {
      throw new IllegalArgumentException(
          "No " + count + " numbers run from " + min + " to " + max + ".");
    }
    if (count > 0) {
      this.count = count;
      this.sum = sum;
      this.plainSum = sum;
      this.min = min;
      this.max = max;
    }
  }

  @Override
  public void accept(double value) {
    count++;
    plainSum += value;
    add(value);
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  public void combine(BrowserDoubleStatistics other) {
    count += other.count;
    plainSum += other.plainSum;
    add(other.sum);
    add(-other.excess);
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
  }

  private void add(double value) {
    double corrected = value - excess;
    double next = sum + corrected;
    excess = (next - sum) - corrected;
    sum = next;
  }

  public final long getCount() {
    return count;
  }

  public final double getSum() {
    double total = sum - excess;
    return Double.isNaN(total) && Double.isInfinite(plainSum) ? plainSum : total;
  }

  public final double getMin() {
    return min;
  }

  public final double getMax() {
    return max;
  }

  public final double getAverage() {
    return count == 0 ? 0 : getSum() / (double) count;
  }

  @Override
  public String toString() {
    return String.format(
        "DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}",
        count, getSum(), min, getAverage(), max);
  }
}
