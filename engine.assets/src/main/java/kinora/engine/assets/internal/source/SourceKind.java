package kinora.engine.assets.internal.source;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import kinora.engine.assets.AssetSource;

/** What an asset source is: a way to open stores, or to find mods. Both list the weakest first. */
public sealed interface SourceKind extends AssetSource {
  /** The kinds of store, in the order in which they are searched. */
  enum Rank {
    MOD,
    LOOSE,
    PACK
  }

  /** Loose files or a pack. */
  record Stores(Rank rank, Supplier<List<Store>> opener) implements SourceKind {}

  /** Mods, which are put in order together with those of all other sources. */
  record Mods(Supplier<List<Path>> places) implements SourceKind {}
}
