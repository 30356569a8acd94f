package kinora.engine.assets.internal.atlas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Works out whose each tag or slice is. Aseprite lists those of all sprites in a row, in the order
 * of the sprites, with no mark where one sprite's end.
 */
final class TagOwners {
  private TagOwners() {}

  /**
   * Returns each item's sprite, if only one answer is possible.
   *
   * @param apart for each item, an earlier one that is from another sprite, or -1
   * @param fit whether an item can belong to a sprite
   */
  static <T> Optional<int[]> of(
      List<T> items,
      List<SpriteTimeline> sprites,
      int[] apart,
      BiPredicate<T, SpriteTimeline> fit) {
    int[] earliest = new int[apart.length];
    for (int i = 0, sprite = 0; i < apart.length; i++) {
      sprite = apart[i] < 0 ? sprite : Math.max(sprite, earliest[apart[i]] + 1);
      while (sprite < sprites.size() && !fit.test(items.get(i), sprites.get(sprite))) {
        sprite++;
      }
      earliest[i] = sprite;
    }
    int[] latest = new int[apart.length];
    Arrays.fill(latest, sprites.size() - 1);
    for (int i = apart.length - 1, sprite = sprites.size() - 1; i >= 0; i--) {
      sprite = Math.min(sprite, latest[i]);
      while (sprite >= 0 && !fit.test(items.get(i), sprites.get(sprite))) {
        sprite--;
      }
      latest[i] = sprite;
      if (apart[i] >= 0) {
        latest[apart[i]] = Math.min(latest[apart[i]], sprite - 1);
      }
    }
    return Arrays.equals(earliest, latest) ? Optional.of(earliest) : Optional.empty();
  }
}
