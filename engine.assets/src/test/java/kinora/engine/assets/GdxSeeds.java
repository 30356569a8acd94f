package kinora.engine.assets;

import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.atlas.Atlas;

/** The same atlas in libGDX's two layouts. */
final class GdxSeeds {
  static final String NEW =
      """
      first.png
      \tsize: 32, 32
      \tfilter: Linear, Linear
      run
      \tindex: 10
      \tbounds: 2, 3, 4, 6
      \toffsets: 1, 2, 8, 10
      ui/panel
      \tbounds: 10, 10, 9, 9
      \tsplit: 1, 2, 3, 4
      \tpad: 0, 0, 0, 0

      second.png
      \tsize: 32, 32
      run
      \tindex: 2
      \tbounds: 5, 1, 4, 6
      \trotate: true
      """;

  static final String OLD =
      """

      first.png
      size: 32, 32
      format: RGBA8888
      filter: Nearest, Nearest
      repeat: none
      run
        rotate: false
        xy: 2, 3
        size: 4, 6
        orig: 8, 10
        offset: 1, 2
        index: 10
      ui/panel
        rotate: false
        xy: 10, 10
        size: 9, 9
        split: 1, 2, 3, 4
        orig: 9, 9
        offset: 0, 0
        index: -1

      second.png
      format: RGBA8888
      filter: Nearest, Nearest
      repeat: none
      run
        rotate: true
        xy: 5, 1
        size: 4, 6
        orig: 4, 6
        offset: 0, 0
        index: 2
      """;

  private GdxSeeds() {}

  static Fixture withPages(Fixture files) {
    return files
        .with("gdx/first.png", Fixture.coordinates(32, 32))
        .with("gdx/second.png", Fixture.coordinates(32, 32));
  }

  static List<FuzzTarget> in(Fixture files) {
    withPages(files)
        .with("gdx/new.atlas", NEW.replace("second.png\n", "second.png\n\tpma: true\n"))
        .with("gdx/old.atlas", OLD);
    return List.of(
        new FuzzTarget("gdx/new.atlas", true, assets -> frames(assets, "gdx/new.atlas")),
        new FuzzTarget("gdx/old.atlas", true, assets -> frames(assets, "gdx/old.atlas")));
  }

  private static Node frames(AssetScope assets, String path) {
    return Node.group(
        assets.load(path, Atlas.DECODER).frames().stream()
            .map(frame -> frame.node(Point.ORIGIN))
            .toList());
  }
}
