package kinora.conformance.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import kinora.conformance.process.Jvm;
import kinora.conformance.scene.Difference;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.svg.Svg;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drawings look as {@code rsvg-convert} draws them. */
class SvgLookTest {
  /** The two rasterizers smooth edges and flatten curves a little differently. */
  private static final Difference EDGES = new Difference(1, 32, 80, 0);

  /**
   * For a Gaussian, {@code rsvg-convert} blurs three times by a box, and it resamples tiles and
   * turned clips.
   */
  private static final Difference SOFT = new Difference(2, 48, 80, 0);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"shapes", "paints", "structure", "masks"})
  void theDrawingsAgree(String name) throws IOException {
    assertAgrees(name, EDGES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"markers", "patterns", "blurs", "shadows"})
  void theDrawingsWithEffectsAgree(String name) throws IOException {
    assertAgrees(name, SOFT);
  }

  private void assertAgrees(String name, Difference limit) throws IOException {
    Path drawings = Jvm.ROOT.resolve("conformance/src/test/resources/drawings");
    String file = drawings.resolve(name + ".svg").toString();
    Image reference = Reference.drawnBy(folder, List.of("rsvg-convert", file, "-o"));
    try (AssetScope assets = Assets.open(AssetSource.folder(drawings))) {
      Svg svg = assets.load(name + ".svg", Svg.DECODER);
      assertEquals(List.of(), svg.omissions());
      Reference.assertLooksLike(name, reference, svg.node(), limit);
    }
  }
}
