package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.util.Arrays;

/** Shapes of code that TeaVM's optimizer is apt to get wrong. */
@SuppressWarnings({"IdentityBinaryExpression", "MutablePublicArray"})
final class OptimizerChecks {
  /** An object that cannot be turned into local variables. */
  private static final SmallBox SHARED = new SmallBox();

  private static int counter;

  private OptimizerChecks() {}

  static void run(Cases c) {
    folding(c);
    motion(c);
    evaluationOrder(c);
  }

  private static void folding(Cases c) {
    c.check(
        "zero-first",
        200,
        () -> {
          int x = c.below(3);
          long y = c.below(3);
          return all(
              0 == Integer.compare(x, 1),
              0 != Long.compare(y, 1),
              0 < Integer.compare(x, 1),
              0 >= Long.compare(y, 1));
        });
    c.check(
        "negated-constants",
        1,
        () -> {
          int three = -3;
          long wide = three;
          double real = (double) wide;
          float narrow = (float) real;
          return all(-wide, -real, -narrow, -(1 - -narrow), -(int) narrow);
        });
    c.check(
        "no-reassociation",
        500,
        () -> {
          double x = c.anyDouble();
          return all(x + 0.0, x - 0.0, x * 0, x - x, 0.1 + (x + 0.2), x / 3 * 3, x - -0.0);
        });
  }

  private static void motion(Cases c) {
    c.check("guarded-remainder", 50, () -> guardedRemainders(c.anyInt(), c.below(2), c.below(4)));
    c.check("unused-division", 20, () -> unusedDivision(c.below(2)));
    c.check("field-in-handler", 20, () -> fieldInHandler(SHARED, c.below(2)));
    c.check("field-after-handler", 20, () -> fieldAfterHandler(SHARED, new int[c.below(2)]));
    c.check(
        "field-in-finally",
        20,
        () -> {
          return all(result(() -> fieldInFinally(SHARED, c.below(2))), SHARED.value);
        });
    c.check("field-of-new-object-in-handler", 20, () -> fieldInHandler(new Box(), c.below(2)));
    c.check(
        "field-across-initializer",
        1,
        () -> {
          counter = 1;
          int seen = Initialized.ONE;
          int after = counter;
          return all(seen, after == counter());
        });
    c.check(
        "copy-in-handler", 20, () -> copyInHandler(c.below(99), c.below(99), new int[c.below(3)]));
    c.check("class-in-handler", 1, () -> classInHandler(c.below(1)));
    c.check("null-in-handler", 20, () -> nullInHandler(c.flip() ? null : SHARED, c.below(2)));
    c.check("index-in-handler", 20, () -> indexInHandler(new int[2], c.below(4), c.below(2)));
    c.check("constant-of-interface", 1, () -> constantOfInterface(c.flip() ? () -> 1 : () -> 2));
    c.check("constant-in-default-method", 1, () -> new Defaults() {}.first());
    c.check("constant-of-superclass", 1, () -> Derived.twice());
    c.check("null-before-loop", 20, () -> nullBeforeLoop(c.flip() ? null : SHARED));
    c.check("local-in-handler", 20, () -> localInHandler(new int[c.below(4)]));
    c.check("field-of-subclass", 1, () -> fieldOfSubclass(SHARED));
  }

  private static void evaluationOrder(Cases c) {
    c.check("value-before-object", 20, () -> valueBeforeObject(c.flip()));
    c.check("value-before-index", 20, () -> valueBeforeIndex(c.flip(), new int[4]));
    c.check("value-before-arguments", 20, () -> valueBeforeArguments(c.flip()));
  }

  private static class Box {
    int value;
  }

  private static final class SmallBox extends Box {}

  private static int guardedRemainders(int x, int divisor, int times) {
    int sum = 0;
    for (int i = 0; i < times; i++) {
      if (divisor != 0) {
        sum += x % divisor;
      }
    }
    return sum;
  }

  private static int unusedDivision(int divisor) {
    int unused = 1 / divisor;
    return divisor;
  }

  private static int fieldInHandler(Box box, int divisor) {
    box.value = 1;
    try {
      int quotient = 10 / divisor;
      box.value = 2;
      return quotient;
    } catch (ArithmeticException e) {
      return box.value;
    }
  }

  private static int fieldAfterHandler(Box box, int[] array) {
    box.value = 1;
    int before = box.value;
    try {
      box.value = 2;
      array[0] = 1;
      box.value = 3;
    } catch (IndexOutOfBoundsException e) {
      before += 10 * box.value;
    }
    return before + 100 * box.value;
  }

  private static int localInHandler(int[] array) {
    int step = 1;
    try {
      array[0] = 1;
      step = 2;
      array[1] = 1;
      step = 3;
      array[2] = 1;
      return 0;
    } catch (IndexOutOfBoundsException e) {
      return step;
    }
  }

  private static int fieldOfSubclass(SmallBox small) {
    Box box = small;
    small.value = 1;
    box.value = 2;
    return small.value;
  }

  private static final class Initialized {
    static final int ONE = counter++;
  }

  private static int counter() {
    return counter;
  }

  private static int fieldInFinally(Box box, int divisor) {
    box.value = 1;
    try {
      int quotient = 10 / divisor;
      box.value = 2;
      return quotient;
    } finally {
      box.value += 10;
    }
  }

  private static final class Late {
    static final int[] VALUES = {counter() * 0 + 7};
  }

  private interface Source {
    int[] VALUES = {counter() * 0 + 7};

    int next();
  }

  private static int classInHandler(int divisor) {
    try {
      return 1 / divisor + Late.VALUES[0];
    } catch (ArithmeticException e) {
      return -Late.VALUES[0];
    }
  }

  private static int nullInHandler(Box box, int divisor) {
    try {
      return 1 / divisor + 0 * box.value;
    } catch (RuntimeException e) {
      return box == null ? -1 : -2;
    }
  }

  private static int indexInHandler(int[] array, int index, int divisor) {
    try {
      return 1 / divisor + array[index];
    } catch (ArithmeticException e) {
      return array[index] - 1;
    }
  }

  private static int constantOfInterface(Source source) {
    return source.next() + Source.VALUES[0];
  }

  private static Object[] nullBeforeLoop(Box box) {
    counter = 0;
    return all(
        result(
            () -> {
              do {
                counter++;
                box.value = 1;
              } while (counter < 3);
              return 0;
            }),
        counter);
  }

  private interface Defaults {
    int[] VALUES = {counter() * 0 + 7};

    default int first() {
      return VALUES[0];
    }
  }

  private static class Base {
    static final int[] VALUES = {counter() * 0 + 7};
  }

  private static final class Derived extends Base {
    static int twice() {
      return 2 * VALUES[0];
    }
  }

  private static int copyInHandler(int first, int second, int[] array) {
    int a = first;
    int b = second;
    try {
      array[0] = 1;
      int held = a;
      a = b;
      b = held;
      array[1] = 1;
      return -1;
    } catch (IndexOutOfBoundsException e) {
      return 100 * a + b;
    }
  }

  private static int next() {
    return counter++;
  }

  private static Box nextBox() {
    counter += 10;
    return SHARED;
  }

  private static int valueBeforeObject(boolean wanted) {
    counter = 0;
    SHARED.value = -1;
    if (wanted) {
      int value = next();
      nextBox().value = value;
    }
    return SHARED.value;
  }

  private static String valueBeforeIndex(boolean wanted, int[] array) {
    counter = 1;
    if (wanted) {
      int value = next();
      array[counter] = value;
    }
    return Arrays.toString(array);
  }

  private static String valueBeforeArguments(boolean wanted) {
    counter = 1;
    if (!wanted) {
      return "";
    }
    int element = next();
    int[] pair = {next(), element};
    int columns = next();
    int[][] grid = new int[next()][columns];
    int second = next();
    return (Double.compare(next(), second) > 0) + Arrays.toString(pair) + Arrays.deepToString(grid);
  }
}
