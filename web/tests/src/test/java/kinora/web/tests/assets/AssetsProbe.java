package kinora.web.tests.assets;

import java.nio.file.Path;
import java.util.HexFormat;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import kinora.engine.loop.Game;

/** Prints what a folder's files load as, and tries deferred ones. */
public final class AssetsProbe {
  private AssetsProbe() {}

  public static void main(String[] args) {
    switch (args[0]) {
      case "deferred" -> DeferredSteps.start();
      case "languages" -> LanguageSteps.start();
      case "game" ->
          Game.of(LoadingWorld::new)
              .assets(AssetSource.folder(Path.of("later")))
              .run(new String[] {"--backend", "software"});
      case "save" -> {
        try (AssetScope assets = Assets.open(AssetSource.folder(Path.of("images")))) {
          System.out.println(
              "saved " + HexFormat.of().formatHex(Png.encode(assets.image("whole.png"))));
        }
      }
      default -> {
        Digests.of(args[0], Path.of(""), "webgl").forEach(line -> System.out.println("= " + line));
        System.out.println("done");
      }
    }
  }
}
