package kinora.web.tests.assets;

import java.nio.file.Path;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Pack;
import kinora.engine.assets.map.TiledMap;

/** Loads deferred files, one after another, and prints what comes of each. */
final class DeferredSteps {
  private final AssetScope assets = Assets.open(AssetSource.folder(Path.of("later")));

  private DeferredSteps() {}

  static void start() {
    new DeferredSteps().beforeAnyDownload();
  }

  private void beforeAnyDownload() {
    print("listed", () -> assets.list(""));
    print("at once", () -> assets.imageLater("now.png").get().width());
    print("blocking", () -> assets.image("a.png").width());
    AssetLoad<TiledMap> map = assets.loadLater("map.tmx", TiledMap.DECODER);
    print("waiting", () -> map.get().layers().size());
    map.whenDone(
        done -> {
          print("map", () -> done.get().layers().size());
          print("afterwards", () -> assets.child().bytes("a.png").length > 0);
          mount();
        });
  }

  private void mount() {
    Pack.mount(assets, Path.of("later.pack"))
        .whenDone(
            done -> {
              print("pack", () -> done.get() + " " + assets.text("note.txt"));
              failOnce();
            });
  }

  private void failOnce() {
    assets
        .imageLater("flaky.gif")
        .whenDone(
            first -> {
              print("failed", first::get);
              assets
                  .imageLater("flaky.gif")
                  .whenDone(second -> print("again", () -> second.get().width()));
            });
  }

  private static void print(String step, Supplier<Object> result) {
    try {
      System.out.println(step + ": " + result.get());
    } catch (AssetException e) {
      System.out.println(step + ": " + e.getMessage());
    }
  }
}
