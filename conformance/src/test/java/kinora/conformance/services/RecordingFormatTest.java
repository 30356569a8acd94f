package kinora.conformance.services;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.net.URI;
import java.nio.file.Path;
import kinora.engine.api.Bounds;
import kinora.engine.ecs.Ecs;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an app and the services put into a recording is part of its format. */
class RecordingFormatTest {
  @Test
  void theFirstFormatReplaysWithoutTheServerTheSavesOrTheVideo(@TempDir Path empty) {
    Path fixture = Path.of("src/test/resources/listener-format-1.krec");
    try (var replay = Listener.game(URI.create("http://unused.invalid"), empty).replay(fixture)) {
      replay.playToEnd();
      assertTrue(replay.hasStateHashes());
      Listener listener = replay.world().scene(Listener.class);
      assertEquals(
          "{clip=failed, dialog=level one.tmx, http=[201, \"7\", é], load=7, midi=[0.02, 3, -99],"
              + " save=SAVED, slots=[purse], voice=ended}",
          listener.heard.toString());
      assertEquals(1, listener.film.duration());
    }
  }

  @Test
  void theFirstFormatReplaysAnEcsWithNoTitle() {
    var game = Game.of(host -> Ecs.of(MethodHandles.lookup()).asWorld(host, Bounds.of(8, 8)));
    try (var replay = game.replay(Path.of("src/test/resources/ecs-format-1.krec"))) {
      replay.playToEnd();
      assertEquals(3, replay.framesPlayed());
    }
  }
}
