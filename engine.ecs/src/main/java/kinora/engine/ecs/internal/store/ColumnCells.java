package kinora.engine.ecs.internal.store;

import java.lang.reflect.Array;
import java.util.Objects;

/** Access to one element of a column whose type is known only at run time. */
public final class ColumnCells {
  private ColumnCells() {}

  public static boolean isNumeric(Class<?> fieldType) {
    return fieldType.isPrimitive() && fieldType != boolean.class && fieldType != char.class;
  }

  public static double number(Object column, int row) {
    if (column instanceof double[] doubles) {
      return doubles[row];
    }
    return column instanceof float[] floats ? floats[row] : Array.getDouble(column, row);
  }

  /** Stores the nearest value that the column can hold. */
  public static void setNumber(Object column, int row, double value) {
    if (column instanceof double[] doubles) {
      doubles[row] = value;
    } else if (column instanceof float[] floats) {
      floats[row] = (float) value;
    } else if (column instanceof int[] ints) {
      ints[row] = (int) Math.rint(value);
    } else if (column instanceof long[] longs) {
      longs[row] = (long) Math.rint(value);
    } else if (column instanceof short[] shorts) {
      shorts[row] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.rint(value)));
    } else {
      ((byte[]) column)[row] =
          (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.rint(value)));
    }
  }

  /** Equality as a record has it, where NaN equals itself. */
  public static boolean same(double a, double b) {
    return Double.doubleToRawLongBits(a) == Double.doubleToRawLongBits(b)
        || (Double.isNaN(a) && Double.isNaN(b));
  }

  public static boolean same(long a, long b) {
    return a == b;
  }

  public static boolean same(Object column, int row, Object other, int otherRow) {
    if (column instanceof double[] || column instanceof float[]) {
      return same(number(column, row), number(other, otherRow));
    }
    return Objects.equals(Array.get(column, row), Array.get(other, otherRow));
  }
}
