package kinora.engine.assets.internal.library;

import java.util.Map;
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
   * Returns whether one of the game's own files, which failed, is worth decoding again with no
   * mods: a mod's image may be sound, and yet too small for the game's atlas.
   */
  boolean mayBlameMods(String path, Map<String, ?> touched) {
    return files.find(path, false, null) != null
        && touched.keySet().stream().anyMatch(other -> !other.equals(path) && isReplaced(other));
  }

  void blameMods(String path, AssetException failure) {
    report.accept("Mods are skipped for " + path + ", which fails with them: " + problem(failure));
  }

  private boolean isReplaced(String path) {
    Copy copy = files.find(path, true, null);
    return copy != null && copy.inMod();
  }

  private static String problem(AssetException e) {
    return String.valueOf(e.getMessage()).substring(e.path().length() + ": ".length());
  }
}
