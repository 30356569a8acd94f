package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.aseprite.AsepriteFile.StoredFrame;
import kinora.engine.assets.internal.atlas.PixelRect;
import kinora.engine.assets.internal.atlas.SliceTrack;
import org.jspecify.annotations.Nullable;

/**
 * Paints the frames of a sprite, trims them, and gives equal ones the same image. They are not
 * packed on pages, as a GPU backend does that for all images.
 */
final class FramePictures {
  /**
   * A trimmed frame.
   *
   * @param place where the image lies on the canvas, in square pixels
   */
  record TrimmedFrame(@Nullable Image image, PixelRect place) {}

  /**
   * All that decides a frame's picture.
   *
   * @param untrimmed what is kept even where it is clear, so that slices keep their size
   */
  private record Recipe(List<AsepriteCel> cels, CelColours colours, PixelRect untrimmed) {}

  private final AsepriteFile sprite;
  private final AsepriteHeader header;
  private final boolean[] shown;
  private final boolean hasBackground;
  private final PaintBudget budget = new PaintBudget();
  private final TileSheets sheets;
  private final Map<Long, Image> byHash = new HashMap<>();

  /** Takes the names of the layers to paint, or none for those that are visible. */
  FramePictures(AssetFile file, AsepriteFile sprite, List<String> layers) throws IOException {
    this.sprite = sprite;
    shown = LayerChoice.shown(sprite.layers, layers);
    header = sprite.header;
    hasBackground =
        sprite.layers.stream().anyMatch(layer -> layer.isBackground() && shown[layer.index]);
    sheets = new TileSheets(file, sprite, budget);
  }

  /** Returns a picture for each frame, having first refused a sprite that is past a limit. */
  List<TrimmedFrame> paintAll() throws IOException {
    Map<Recipe, Integer> distinct = new LinkedHashMap<>();
    List<Integer> uses = new ArrayList<>();
    for (int number = 0; number < sprite.frames.size(); number++) {
      Recipe recipe = recipe(number, sliced(number));
      if (distinct.putIfAbsent(recipe, distinct.size()) == null) {
        charge(recipe);
      }
      uses.add(distinct.get(recipe));
    }
    List<TrimmedFrame> pictures = new ArrayList<>();
    for (Recipe recipe : distinct.keySet()) {
      pictures.add(trimmed(recipe));
    }
    return uses.stream().map(pictures::get).toList();
  }

  /** Returns the first frame, neither trimmed nor stretched. */
  Image paintFirstWhole() throws IOException {
    Recipe recipe = recipe(0, header.canvas());
    charge(recipe);
    return paint(recipe).image(header.canvas(), 1, 1);
  }

  private PixelRect sliced(int number) {
    PixelRect sliced = new PixelRect(0, 0, 0, 0);
    for (SliceTrack slice : sprite.slices) {
      SliceTrack.Key key = slice.at(number);
      if (key != null) {
        sliced = sliced.joined(header.unstretched(key.bounds()).within(header.canvas()));
      }
    }
    return sliced;
  }

  private Recipe recipe(int number, PixelRect untrimmed) {
    StoredFrame frame = sprite.frames.get(number);
    return new Recipe(
        frame.cels().values().stream().filter(cel -> shown[cel.layer().index]).toList(),
        frame.colours(),
        untrimmed);
  }

  private int backdrop(Recipe recipe) {
    return hasBackground ? recipe.colours.backdrop() : 0;
  }

  private PixelRect extent(Recipe recipe, CelStack stack) {
    return backdrop(recipe) != 0 ? header.canvas() : stack.box().joined(recipe.untrimmed);
  }

  private void charge(Recipe recipe) throws IOException {
    var stack = new CelStack(recipe.cels, header, sheets);
    PixelRect extent = extent(recipe, stack);
    long pixels = header.stretched(extent).area();
    budget.keep(pixels);
    // Beside the surface there are first those of groups, and then two copies of the image.
    budget.borrow(extent.area() + Math.max(stack.charge(budget), 2 * pixels));
  }

  private PaintSurface paint(Recipe recipe) throws IOException {
    var stack = new CelStack(recipe.cels, header, sheets);
    var surface = new PaintSurface(extent(recipe, stack), backdrop(recipe));
    stack.paint(surface, recipe.colours);
    return surface;
  }

  private TrimmedFrame trimmed(Recipe recipe) throws IOException {
    PaintSurface surface = paint(recipe);
    PixelRect kept = surface.painted().joined(recipe.untrimmed);
    return new TrimmedFrame(
        kept.isEmpty() ? null : shared(surface.image(kept, header.across(), header.down())),
        header.stretched(kept));
  }

  /** Returns an earlier image with the same pixels, or else this one. */
  private Image shared(Image image) {
    int[] pixels = image.toArgb();
    long hash = (long) image.width() << 32 | (Arrays.hashCode(pixels) & 0xFFFFFFFFL);
    Image earlier = byHash.putIfAbsent(hash, image);
    return earlier != null && Arrays.equals(earlier.toArgb(), pixels) ? earlier : image;
  }
}
