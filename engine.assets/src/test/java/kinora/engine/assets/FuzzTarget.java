package kinora.engine.assets;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Node;

/**
 * A file to damage, and the use of it that must then work or be refused in plain words.
 *
 * @param load loads it, or a file that names it, and returns what to draw
 */
record FuzzTarget(String path, boolean text, Function<AssetScope, Node> load) {
  private static final List<Class<?>> BUGS =
      List.of(
          VirtualMachineError.class,
          NullPointerException.class,
          ClassCastException.class,
          IndexOutOfBoundsException.class,
          NegativeArraySizeException.class,
          ArithmeticException.class);

  /** What shows that a message is a library's, and names no cause. */
  private static final Pattern RAW =
      Pattern.compile(": null$|\\(null\\)|javax?\\.[a-z]+\\.|Exception|out of bounds|`Stream");

  /** Loads and draws the file as it is in the folder. */
  void use(Fixture files) {
    try (AssetScope assets = files.open()) {
      DrawList.of(load.apply(assets), 200, 200);
    }
  }

  /** Uses the file with other content, and throws unless that works or is refused with a cause. */
  void useDamaged(Fixture files, byte[] content) {
    try {
      use(files.with(path, content));
    } catch (AssetException e) {
      Throwable cause = e;
      while (cause instanceof AssetException) {
        cause = cause.getCause();
      }
      Throwable first = cause;
      // A message may quote the file.
      String quotable = new String(content, StandardCharsets.ISO_8859_1);
      if (BUGS.stream().anyMatch(bug -> bug.isInstance(first))
          || RAW.matcher(String.valueOf(e.getMessage()))
              .results()
              .anyMatch(raw -> !quotable.contains(raw.group().replaceFirst("^: ", "")))) {
        throw e;
      }
    }
  }
}
