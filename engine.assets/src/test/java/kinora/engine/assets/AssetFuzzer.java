package kinora.engine.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.LogManager;
import java.util.regex.Pattern;

/**
 * What {@code .ci/fuzz-assets} gives to Jazzer. An input's first byte chooses among the targets
 * whose paths match, and the rest takes that file's place.
 */
public final class AssetFuzzer {
  private static final List<FuzzTarget> TARGETS = new ArrayList<>();
  private static final List<byte[]> CLEAN = new ArrayList<>();
  private static final Path WORK = Path.of(System.getProperty("fuzz.folder", "target/fuzz"));
  private static final Fixture FILES = TiledTest.withArt(WORK.resolve("files"));

  private AssetFuzzer() {}

  /** Writes the sound files, and makes them the first inputs. */
  public static void fuzzerInitialize() throws IOException {
    LogManager.getLogManager().reset();
    Pattern paths = Pattern.compile(System.getProperty("fuzz.paths", ""));
    for (FuzzTarget target : FuzzTargets.all(FILES)) {
      if (paths.matcher(target.path()).find()) {
        byte[] clean = Files.readAllBytes(FILES.folder().resolve(target.path()));
        byte[] input = new byte[clean.length + 1];
        input[0] = (byte) TARGETS.size();
        System.arraycopy(clean, 0, input, 1, clean.length);
        Files.write(WORK.resolve("inputs/sound-" + TARGETS.size()), input);
        System.out.println("First byte " + TARGETS.size() + ": " + target.path());
        // So that classes are loaded before any input is timed.
        target.use(FILES);
        TARGETS.add(target);
        CLEAN.add(clean);
      }
    }
    if (TARGETS.isEmpty()) {
      throw new IllegalArgumentException("No path in FuzzTargets matches " + paths);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length == 0) {
      return;
    }
    int index = Byte.toUnsignedInt(input[0]) % TARGETS.size();
    FuzzTarget target = TARGETS.get(index);
    try {
      target.useDamaged(FILES, Arrays.copyOfRange(input, 1, input.length));
    } finally {
      FILES.with(target.path(), CLEAN.get(index));
    }
  }
}
