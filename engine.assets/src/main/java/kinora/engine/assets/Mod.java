package kinora.engine.assets;

import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.mod.ModOrder;

/** What a mod says of itself in its {@code mod.toml}. */
public sealed interface Mod permits ModOrder.Descriptor {
  /** Returns the mods that a scope reads from, in the order of loading, so the last wins. */
  static List<Mod> loaded(AssetScope assets) {
    return AssetLibrary.of(assets).mods.loaded();
  }

  /**
   * Returns one line for each mod that was skipped, and for each file of a mod that has been passed
   * over so far, with the reason. Each is logged as well.
   */
  static List<String> skipped(AssetScope assets) {
    return AssetLibrary.of(assets).mods.skipped();
  }

  /** Returns the name by which other mods depend on this one. */
  String id();

  /** Returns the name to show to players. */
  String name();

  /** Returns the version, as text that the engine does not interpret. */
  String version();

  /** Returns the ids of the mods that load before this one. */
  List<String> dependencies();
}
