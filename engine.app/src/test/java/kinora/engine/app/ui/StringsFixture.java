package kinora.engine.app.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A game's folder and a mod's, with strings files in {@code text}. */
abstract class StringsFixture {
  @TempDir Path folder;

  private final List<AssetScope> opened = new ArrayList<>();

  @AfterEach
  void closeAssets() {
    opened.forEach(AssetScope::close);
  }

  void put(String path, String text) {
    try {
      Files.createDirectories(folder.resolve(path).getParent());
      Files.writeString(folder.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes a file of version 2, whose entries have the keys a, b, c and so on. */
  void language(String name, String settings, String... entries) {
    put("game/text/" + name + ".toml", version2(settings, entries));
  }

  static String version2(String settings, String... entries) {
    var text = new StringBuilder("version = 2\n" + settings + "\n[strings]\n");
    for (int i = 0; i < entries.length; i++) {
      text.append((char) ('a' + i)).append(" = ").append(quoted(entries[i])).append('\n');
    }
    return text.toString();
  }

  static String quoted(String text) {
    return text.chars()
        .mapToObj(c -> c < ' ' || c == '"' || c == '\\' ? "\\u%04X".formatted(c) : "" + (char) c)
        .collect(Collectors.joining("", "\"", "\""));
  }

  AssetScope assets() {
    put("mod/mod.toml", "id = 'm'\nname = 'M'\nversion = '1'");
    AssetScope assets =
        Assets.open(
            AssetSource.folder(folder.resolve("game")), AssetSource.mod(folder.resolve("mod")));
    opened.add(assets);
    return assets;
  }

  Strings load(String defaultLanguage) {
    return Strings.load(assets(), "text", defaultLanguage);
  }

  Strings english(String... entries) {
    language("en", "", entries);
    return load("en");
  }
}
