package kinora.engine.ecs.internal.desktop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import kinora.engine.ecs.internal.store.BoundQuery;
import kinora.engine.ecs.internal.store.EcsPlatform;
import kinora.engine.ecs.internal.store.SystemCursor;

/**
 * The loop over a page's rows, and one of the {@link HiddenClasses}. Each system gets a copy, so
 * the JIT compiler inlines the reads, the game's lambda and the write into one loop and removes the
 * records, however many other systems there are.
 */
final class RowLoop implements EcsPlatform.UpdateLoop {
  private static final MethodHandle ROW =
      HiddenClasses.constant(MethodHandles.lookup(), 0, MethodHandle.class);

  @Override
  public void run(long[] rows, Object[] a, Object[] b, Object[] c, SystemCursor cursor)
      throws Throwable {
    BoundQuery filter = cursor.filter;
    if (!filter.hasLongRuns()) {
      visitScattered(rows, a, b, c, cursor);
      return;
    }
    for (int from = filter.next(0, true); from < filter.end(); ) {
      int to = filter.next(from, false);
      visitRun(from, to, a, b, c, cursor);
      from = filter.next(to, true);
    }
  }

  /** A counted loop with nothing else in it, which the JIT compiler can vectorise. */
  private static void visitRun(
      int from, int to, Object[] a, Object[] b, Object[] c, SystemCursor cursor) throws Throwable {
    for (int row = from; row < to; row++) {
      cursor.row = row;
      ROW.invokeExact(a, b, c, row, cursor);
    }
  }

  private static void visitScattered(
      long[] rows, Object[] a, Object[] b, Object[] c, SystemCursor cursor) throws Throwable {
    for (int word = 0, words = cursor.filter.words; word < words; word++) {
      for (long bits = rows[word]; bits != 0; bits &= bits - 1) {
        int row = word << 6 | Long.numberOfTrailingZeros(bits);
        cursor.row = row;
        ROW.invokeExact(a, b, c, row, cursor);
      }
    }
  }
}
