package kinora.engine.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Writes the JSON that Aseprite exports for some sprites. Each frame is one pixel of {@link
 * Fixture#coordinates}: its column is the frame's number, and its row tells the sprite and layer.
 */
final class AsepriteSheet {
  record Tag(String name, int from, int to) {}

  /** Tags are sorted as Aseprite sorts them. {@code empty} holds the numbers of empty frames. */
  record Sprite(String title, int frames, List<Tag> tags, Set<Integer> empty) {}

  List<String> splitLayers = List.of("");
  boolean splitTags;
  String nameFormat = "";
  String tagFormat = "{tag}";

  static int row(int sprite, int layer) {
    return 4 * sprite + layer;
  }

  String json(List<Sprite> sprites) {
    List<String> frames = new ArrayList<>();
    List<String> tags = new ArrayList<>();
    for (Sprite sprite : sprites) {
      for (Tag range : splitTags ? sprite.tags : List.of(new Tag("", 0, sprite.frames - 1))) {
        for (int layer = 0; layer < splitLayers.size(); layer++) {
          for (int number = range.from; number <= range.to; number++) {
            if (!sprite.empty.contains(number)) {
              frames.add(
                  "'%s': {'frame': {'x': %s, 'y': %s, 'w': 1, 'h': 1}, 'duration': %s}"
                      .formatted(
                          name(sprite, splitLayers.get(layer), range, number),
                          number,
                          row(sprites.indexOf(sprite), layer),
                          10 + number));
            }
          }
        }
      }
      for (Tag tag : sprite.tags) {
        tags.add(
            "{'name': '%s', 'from': %s, 'to': %s}".formatted(name(sprite, tag), tag.from, tag.to));
      }
    }
    return "{'frames': {%s}, 'meta': {'app': 'https://www.aseprite.org/', 'frameTags': [%s]}}"
        .formatted(String.join(",\n", frames), String.join(",\n", tags))
        .replace('\'', '"');
  }

  String name(Sprite sprite, Tag tag) {
    return tagFormat.replace("{title}", sprite.title).replace("{tag}", tag.name);
  }

  private String name(Sprite sprite, String layer, Tag range, int number) {
    Tag inner = range;
    for (Tag tag : sprite.tags) {
      inner = !splitTags && tag.from <= number && number <= tag.to ? tag : inner;
    }
    String usual =
        "{title}"
            + (layer.isEmpty() ? "" : " ({layer})")
            + (splitTags ? " #{tag}" : "")
            + (range.to > range.from ? " {frame}" : "")
            + ".aseprite";
    return (nameFormat.isEmpty() ? usual : nameFormat)
        .replace("{title}", sprite.title)
        .replace("{layer}", layer)
        .replace("{tag}", inner.name)
        .replace("{frame}", String.valueOf(number - range.from))
        .replace("{frame001}", String.valueOf(1001 + number - range.from).substring(1))
        .replace("{tagframe}", String.valueOf(number - inner.from));
  }
}
