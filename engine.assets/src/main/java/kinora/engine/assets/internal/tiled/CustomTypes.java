package kinora.engine.assets.internal.tiled;

import java.util.Locale;
import java.util.Map;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import org.jspecify.annotations.Nullable;

/** The classes and enums of a Tiled project. Classes may share a name if their uses differ. */
interface CustomTypes {
  /** What a class is given to. */
  enum Use {
    PROPERTY,
    MAP,
    LAYER,
    OBJECT,
    TILE;

    /** Returns what a project calls it. */
    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The type of a class's member, and the name of its class or enum, or "". */
  record Member(String type, String customType) {
    static final Member UNKNOWN = new Member("", "");
  }

  /**
   * A class.
   *
   * @param size how many values its defaults hold, with the classes among them written out
   * @param depth how many levels they then have
   */
  record CustomClass(Map<String, Member> members, TiledProperties defaults, int size, int depth) {}

  @Nullable CustomClass findClass(String name, Use use);

  @Nullable CustomEnum findEnum(String name);
}
