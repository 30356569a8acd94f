package kinora.engine.assets.internal.library;

import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.source.SearchPath;
import kinora.engine.assets.internal.source.SearchPath.Copy;

/** Keeps a mod's bad file from stopping a game, by using what the file replaces. */
record ModFallback(SearchPath files, Consumer<String> report) {

  /** Returns what the first copy of a file gives, passing over those in mods that fail. */
  <T> T firstSound(String path, boolean withMods, Function<Copy, T> use) {
    Copy copy = files.require(path, withMods);
    while (true) {
      try {
        return use.apply(copy);
      } catch (AssetException e) {
        if (!copy.inMod()) {
          throw e;
        }
        report.accept("A file of " + copy.store() + " is skipped: " + e.getMessage());
        Copy next = files.find(path, true, copy);
        if (next == null) {
          throw new AssetException(path, problem(e) + "; the file is from " + copy.store(), e);
        }
        copy = next;
      }
    }
  }

  /**
   * Returns what a file gives. One of the game's own that fails is decoded again with no mods if it
   * has touched any: a mod's image may be sound, and yet too small for the game's atlas.
   *
   * @param touched the paths that have been read, which grow as the decoder runs
   */
  <T> T decode(
      String path, boolean withMods, Set<String> touched, BiFunction<Copy, Boolean, T> decoder) {
    try {
      return firstSound(path, withMods, copy -> decoder.apply(copy, withMods));
    } catch (AssetException e) {
      Copy own = withMods ? files.find(path, false, null) : null;
      if (own == null
          || touched.stream().noneMatch(each -> !each.equals(path) && isReplaced(each))) {
        throw e;
      }
      T plain = decoder.apply(own, false);
      report.accept("Mods are skipped for " + path + ", which fails with them: " + problem(e));
      return plain;
    }
  }

  private boolean isReplaced(String path) {
    Copy copy = files.find(path, true, null);
    return copy != null && copy.inMod();
  }

  private static String problem(AssetException e) {
    return String.valueOf(e.getMessage()).substring(e.path().length() + ": ".length());
  }
}
