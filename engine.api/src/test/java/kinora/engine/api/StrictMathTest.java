package kinora.engine.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shapes, cameras and hit tests feed game state, so they must give the same bits on every JVM. */
class StrictMathTest {
  private static final Pattern VARIES =
      Pattern.compile("\\bMath(\\.|::)(a?(sin|cos|tan)h?|atan2|exp\\w*|log\\w*|pow|cbrt|hypot)\\b");

  @ParameterizedTest
  @ValueSource(strings = {"shape", "scene", "internal/node", "internal/tessellation"})
  void nothingThatFeedsGameStateUsesAFunctionThatVariesByJvm(String name) throws IOException {
    try (Stream<Path> folder = Files.list(Path.of("src/main/java/kinora/engine/api", name))) {
      List<Path> files = folder.toList();
      assertFalse(files.isEmpty());
      for (Path file : files) {
        assertEquals(
            List.of(),
            VARIES.matcher(Files.readString(file)).results().map(MatchResult::group).toList(),
            file + " should use StrictMath");
      }
    }
  }
}
