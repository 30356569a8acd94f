package kinora.engine.app.internal.language;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.internal.library.AssetLibrary;

/**
 * The languages in a folder of strings files.
 *
 * @param broken those that only a mod's broken file has, which the assets report
 */
record LanguageFolder(Map<String, Language> languages, Set<String> broken) {
  private static final Comparator<String> DEEPEST_FIRST =
      Comparator.comparingLong(path -> -path.chars().filter(c -> c == '/').count());

  static LanguageFolder load(AssetScope assets, String folder) {
    var found = new LanguageFolder(new HashMap<>(), new HashSet<>());
    // The deepest come first, so that a copy in a subfolder never wins over the folder's own file.
    for (String path : assets.list(folder).stream().sorted(DEEPEST_FIRST).toList()) {
      if (path.endsWith(StringsReader.SUFFIX) && path.charAt(path.lastIndexOf('/') + 1) != '.') {
        found.add(assets, path);
      }
    }
    return found;
  }

  private void add(AssetScope assets, String path) {
    String name = StringsReader.languageOf(path);
    Optional<StringsFile> own = AssetLibrary.loadWithoutMods(assets, path, StringsFile.DECODER);
    try {
      StringsFile top = assets.load(path, StringsFile.DECODER);
      languages.put(name, new Language(name, top, own.orElse(null)));
    } catch (AssetException e) {
      broken.add(name);
    }
  }
}
