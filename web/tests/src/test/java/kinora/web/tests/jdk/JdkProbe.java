package kinora.web.tests.jdk;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Prints a digest of each check of a topic, or every result of the one check that is named after
 * the topic. It must print the same on the JVM and in a browser.
 */
public final class JdkProbe {
  static final Map<String, Consumer<Cases>> TOPICS =
      Map.of(
          "operators",
          OperatorChecks::run,
          "optimizer",
          OptimizerChecks::run,
          "math",
          MathChecks::run,
          "text",
          TextChecks::run,
          "random",
          RandomChecks::run,
          "order",
          OrderChecks::run,
          "edges",
          EdgeChecks::run,
          "sequenced",
          SequencedChecks::run,
          "library",
          cases -> {
            StringChecks.run(cases);
            CollectionChecks.run(cases);
            StreamChecks.run(cases);
          },
          "gameplay",
          GameplayChecks::run);

  private JdkProbe() {}

  public static void main(String[] args) {
    run(List.of(args), System.out::println);
    System.out.println("finished");
  }

  static void run(List<String> args, Consumer<String> out) {
    var cases =
        new Cases() {
          @Override
          void check(String name, int times, Supplier<?> check) {
            seed(name);
            long digest = 0;
            for (int i = 0; i < times && (args.size() == 1 || args.contains(name)); i++) {
              String result = result(check);
              digest = (digest ^ digest >>> 29) * 0x9e3779b97f4a7c15L + result.hashCode();
              if (args.size() > 1) {
                out.accept(name + " " + escaped(result) + ";");
              }
            }
            if (args.size() == 1) {
              out.accept(name + " " + digest);
            }
          }
        };
    TOPICS.get(args.get(0)).accept(cases);
  }

  static String result(Supplier<?> check) {
    try {
      return describe(check.get());
    } catch (RuntimeException e) {
      return e instanceof IndexOutOfBoundsException ? "out of bounds" : e.getClass().getName();
    }
  }

  /** Gives floating-point numbers by their bits, so that no check depends on their decimals. */
  private static String describe(Object value) {
    if (value instanceof Double number) {
      return Long.toHexString(Double.doubleToLongBits(number));
    }
    if (value instanceof Float number) {
      return Integer.toHexString(Float.floatToIntBits(number));
    }
    if (value instanceof Object[] several) {
      var text = new StringBuilder();
      for (Object each : several) {
        text.append(describe(each)).append(" | ");
      }
      return text.toString();
    }
    return String.valueOf(value);
  }

  /** Keeps a line whole on its way through the console. */
  private static String escaped(String text) {
    var plain = new StringBuilder();
    text.chars().forEach(c -> plain.append(c < ' ' || c > '~' ? "<" + c + ">" : (char) c));
    return plain.toString();
  }

  /** Joins several results into one. */
  static Object[] all(Object... results) {
    return results;
  }
}
