package kinora.web.compiler.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import kinora.engine.app.internal.cldr.LanguageRules;
import kinora.engine.app.internal.cldr.LanguageTag;
import kinora.engine.app.internal.language.StringsReader;

/**
 * Leaves out the plural rules and number formats of the languages that a game lacks. A page's
 * assets, mods and packs are all among its files, so every strings file can be found here.
 */
public final class LanguageData {
  private final Map<String, byte[]> files;
  private final Set<String> used = new HashSet<>();

  private LanguageData(Map<String, byte[]> files) {
    this.files = files;
  }

  public static void keepOnlyUsed(Map<String, byte[]> files) throws IOException {
    if (files.keySet().stream().noneMatch(LanguageData::isData)) {
      return;
    }
    var data = new LanguageData(files);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      byte[] bytes = file.getValue();
      if (isToml(file.getKey()) && !isData(file.getKey())) {
        data.noteFile(file.getKey(), bytes);
      } else if (bytes.length > 1 && bytes[0] == 'P' && bytes[1] == 'K') {
        data.noteZip(bytes);
      }
    }
    files.keySet().removeIf(name -> isData(name) && !data.used.contains(name));
  }

  private static boolean isData(String name) {
    return name.startsWith(LanguageRules.FOLDER);
  }

  public static boolean isToml(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".toml");
  }

  private void noteFile(String name, byte[] bytes) {
    String text = new String(bytes, UTF_8).replace("\uFEFF", "").replaceAll("\r\n?", "\n");
    StringsReader.rulesNeededBy(name.replace('\\', '/'), text)
        .map(LanguageData::resourceOf)
        .map(own -> files.containsKey(own) ? own : resourceOf(LanguageRules.STAND_IN))
        .ifPresent(used::add);
  }

  private static String resourceOf(LanguageTag tag) {
    return LanguageRules.FOLDER + LanguageRules.fileOf(tag);
  }

  /** Only a file can be read by a zip's directory, as the game will read it. */
  private void noteZip(byte[] bytes) throws IOException {
    Path copy = Files.createTempFile("kinora", ".zip");
    try (var zip = new ZipFile(Files.write(copy, bytes).toFile(), ISO_8859_1)) {
      for (ZipEntry entry : zip.stream().filter(each -> isToml(each.getName())).toList()) {
        try (InputStream in = zip.getInputStream(entry)) {
          noteFile(entry.getName(), in.readAllBytes());
        }
      }
    } catch (ZipException e) {
      // It only starts like a zip, or is damaged, which the game reports if it opens it.
    } finally {
      Files.delete(copy);
    }
  }
}
