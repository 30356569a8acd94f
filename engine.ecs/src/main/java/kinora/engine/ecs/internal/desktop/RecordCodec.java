package kinora.engine.ecs.internal.desktop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import kinora.engine.api.internal.check.Throwables;

/** One of the {@link HiddenClasses}: each component gets a copy around its own handles. */
final class RecordCodec extends RecordCodecs.Composable {
  private static final MethodHandle READER =
      HiddenClasses.constant(MethodHandles.lookup(), 0, MethodHandle.class);
  private static final MethodHandle WRITER =
      HiddenClasses.constant(MethodHandles.lookup(), 1, MethodHandle.class);
  private static final MethodHandle MATCHER =
      HiddenClasses.constant(MethodHandles.lookup(), 2, MethodHandle.class);

  @Override
  MethodHandle reader() {
    return READER;
  }

  @Override
  MethodHandle writer() {
    return WRITER;
  }

  @Override
  public Record read(Object[] columns, int row) {
    try {
      return (Record) READER.invokeExact(columns, row);
    } catch (Throwable failure) {
      throw Throwables.unchanged(failure);
    }
  }

  @Override
  public void write(Object[] columns, int row, Record value) {
    try {
      WRITER.invokeExact(columns, row, value);
    } catch (Throwable failure) {
      throw Throwables.unchanged(failure);
    }
  }

  @Override
  public boolean matches(Object[] columns, int row, Record value) {
    try {
      return (boolean) MATCHER.invokeExact(columns, row, value);
    } catch (Throwable failure) {
      throw Throwables.unchanged(failure);
    }
  }
}
