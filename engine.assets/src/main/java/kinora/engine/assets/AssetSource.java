package kinora.engine.assets;

import java.nio.file.Path;
import java.util.List;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.mod.ModOrder;
import kinora.engine.assets.internal.pack.PackStore;
import kinora.engine.assets.internal.source.SourceKind;

/**
 * A place that holds a game's files. It is a description: nothing is opened until a game starts.
 *
 * <p>Of several sources, mods are searched first, then loose files, then packs. Among sources of
 * one kind the later wins.
 */
public sealed interface AssetSource permits SourceKind {
  /** Returns the loose files below a folder. A folder that does not exist holds no files. */
  static AssetSource folder(Path folder) {
    return new SourceKind.Stores(
        SourceKind.Rank.LOOSE, () -> List.of(AssetSeam.PLATFORM.openFolder(folder)));
  }

  /**
   * Returns the resources below a folder of the module that holds a class, as loose files. It works
   * from a build folder, a jar or a {@code jlink} image and on the class path, and the module needs
   * no {@code opens}.
   *
   * @param member any class of the game
   * @param folder a resource folder such as {@code "assets"}, or {@code ""} for all resources
   */
  static AssetSource module(Class<?> member, String folder) {
    return new SourceKind.Stores(
        SourceKind.Rank.LOOSE, () -> AssetSeam.PLATFORM.openResources(member, folder));
  }

  /**
   * Returns the files of a {@link Pack}. If it is missing or unreadable, the game fails to start
   * with an {@code AssetException}.
   */
  static AssetSource pack(Path file) {
    return new SourceKind.Stores(SourceKind.Rank.PACK, () -> List.of(PackStore.open(file)));
  }

  /**
   * Returns one mod: a folder or pack with a {@code mod.toml} at its root. A mod loads after its
   * dependencies. One that is unreadable, lacks a dependency or is part of a cycle is skipped; see
   * {@link Mod#skipped}.
   */
  static AssetSource mod(Path folderOrPack) {
    return new SourceKind.Mods(() -> List.of(folderOrPack));
  }

  /**
   * Returns as mods, in the order of their names, the folders and the {@code .pack} and {@code
   * .zip} files in a folder. A folder that does not exist holds no mods.
   */
  static AssetSource mods(Path folder) {
    return new SourceKind.Mods(() -> ModOrder.placesIn(folder));
  }
}
