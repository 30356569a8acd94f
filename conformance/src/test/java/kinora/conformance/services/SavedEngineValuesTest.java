package kinora.conformance.services;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.window.Monitor;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Scene;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import kinora.engine.assets.Mod;
import kinora.services.physics.ContactEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On the class path, where these tests run, a game's lookup reaches the engine's own records. */
class SavedEngineValuesTest {
  record Kept(List<Mod> mods, ContactEvent contact, SaveResult result) {}

  record Settings(Monitor monitor) {}

  @TempDir Path data;

  private void play(Consumer<Saves> use) {
    var config = AppConfig.of("com.example.kept", MethodHandles.lookup()).withDataPath(data);
    try (var game = App.game(config, context -> new Holder(context.saves())).headless(8, 8)) {
      game.frames(1);
      use.accept(game.world().scene(Holder.class).saves);
    }
  }

  private record Holder(Saves saves) implements Scene {}

  @Test
  void thoseThatTheFirstReleaseSavedStillLoad() throws IOException {
    Path file = Files.createDirectory(data.resolve("saves")).resolve("kept.json");
    Files.copy(Path.of("src/test/resources/engine-values-format-1.json"), file);
    play(
        saves -> {
          Kept kept = saves.load(SaveSlot.of("kept", Kept.class)).value().orElseThrow();
          assertEquals("Night", kept.mods.get(0).name());
          assertEquals(7, kept.contact.speed());
          assertEquals("run", kept.result.slot());
        });
  }

  @Test
  void anyOtherIsRefusedByItsField() {
    var slot = SaveSlot.of("settings", Settings.class);
    var settings = new Settings(Monitor.of(0, "Main", 800, 600, 60));
    play(
        saves -> {
          var refusal =
              assertThrows(IllegalArgumentException.class, () -> saves.save(slot, settings));
          assertTrue(refusal.getMessage().startsWith("Settings.monitor"), refusal.getMessage());
        });
  }
}
