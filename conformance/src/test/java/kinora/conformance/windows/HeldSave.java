package kinora.conformance.windows;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Scene;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;

/**
 * Saves while the slot's file is held open, as a virus scanner holds it, and prints the results.
 */
public final class HeldSave {
  record Progress(int level) {}

  private static final SaveSlot<Progress> SLOT = SaveSlot.of("progress", Progress.class);

  private HeldSave() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path data = Files.createTempDirectory("held");
    AppConfig config = AppConfig.of("test.held", MethodHandles.lookup()).withDataPath(data);
    try (var game =
        App.game(config, context -> new Scene() {}).backend("software").headless(8, 8)) {
      Saves saves = game.world().context().saves();
      saves.save(SLOT, new Progress(1));
      game.awaitWork();
      Path file = data.resolve("saves/progress.json");
      try (InputStream scanner = new FileInputStream(file.toFile())) {
        System.out.println("replaceable " + isReplaceable(file));
        saves.save(SLOT, new Progress(2), result -> System.out.println(result.outcome()));
        Thread.sleep(500);
      }
      game.awaitWork();
      game.frameWithoutDrawing(0);
      System.out.println("level " + saves.load(SLOT).orElse(new Progress(0)).level());
    }
  }

  private static boolean isReplaceable(Path file) throws IOException {
    Path copy = Files.copy(file, file.resolveSibling("copy"));
    try {
      Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } catch (IOException held) {
      return false;
    }
  }
}
