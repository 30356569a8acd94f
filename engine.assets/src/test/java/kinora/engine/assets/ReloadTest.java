package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
  private static final int RED = 0xFFFF0000;

  @TempDir Path folder;
  private Fixture files;
  private AssetScope assets;
  private Reloader reloader;

  @BeforeEach
  void open() {
    files = TiledTest.withArt(folder).with("maps/one", TiledTest.TMX);
    assets = files.open();
    reloader = AssetLibrary.of(assets).reloader();
  }

  @AfterEach
  void close() {
    assets.close();
  }

  /** Polls until all is still, and returns the paths that the game must load again. */
  private List<String> settle() {
    List<String> stale = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      reloader.poll().stream()
          .filter(swap -> !swap.apply())
          .forEach(swap -> stale.add(swap.path()));
    }
    assertEquals(List.of(), reloader.poll());
    return stale;
  }

  @Test
  void anImageSavedByRenameChangesInPlaceOnlyWhenApplied() throws IOException {
    Image corner = assets.image("art/cave.png").region(1, 1, 2, 2);
    files.with("art/new", Fixture.solid(30, 20, RED));
    Files.move(
        folder.resolve("art/new"), folder.resolve("art/cave.png"), StandardCopyOption.ATOMIC_MOVE);
    assertEquals(List.of(), reloader.poll());
    List<Reloader.Swap> swaps = reloader.poll();
    assertEquals(0xFF010100, corner.argb(0, 0));
    swaps.forEach(Reloader.Swap::apply);
    assertEquals(RED, corner.argb(0, 0));
  }

  @Test
  void anImageOfAnotherSizeIsForTheNextLoadAndReachesItsMap() {
    TiledMap map = assets.load("maps/one", TiledMap.DECODER);
    Image old = assets.image("art/cave.png");
    files.with("art/cave.png", Fixture.solid(30, 30, RED));
    assertEquals(List.of("art/cave.png"), settle());
    assertEquals(20, old.height());
    assertEquals(30, assets.image("art/cave.png").height());
    assertEquals(RED, map.tile("cave", 8).image(0).argb(0, 0));
  }

  @Test
  void aBrokenEditKeepsTheOldMapUntilItIsMended() {
    TiledMap map = assets.load("maps/one", TiledMap.DECODER);
    files.with("maps/one", TiledTest.TMX.replace("</map>", ""));
    settle();
    assertLinesMatch(List.of("maps/one: line .*malformed XML.*"), reloader.errors());
    assertEquals(0, map.revision());
    assertEquals("exit", map.object("door").type());

    files.with("maps/one", TiledTest.TMX.replace("coin.tx", "gem.tx").replace("exit", "trap"));
    settle();
    assertLinesMatch(List.of("maps/one: needs art/gem.tx: not found.*"), reloader.errors());

    files.with("art/gem.tx", TiledTest.TEMPLATE);
    assertEquals(List.of(), settle());
    assertEquals(List.of(), reloader.errors());
    assertEquals("trap", map.object("door").type());
    assertSame(map, assets.load("maps/one", TiledMap.DECODER));

    files.with("art/gem.tx", TiledTest.TEMPLATE.replace("coin", "emerald"));
    settle();
    assertEquals(4, map.object("emerald").id());
    assertEquals(2, map.revision());
  }

  @Test
  void aDeletedFileIsAnErrorUntilItsScopeCloses() throws IOException {
    AssetScope level = assets.child();
    level.text("art/coin.tx");
    Files.delete(folder.resolve("art/coin.tx"));
    settle();
    assertEquals(TiledTest.TEMPLATE, level.text("art/coin.tx"));
    assertEquals(1, reloader.errors().size());
    level.close();
    settle();
    assertEquals(List.of(), reloader.errors());
  }
}
