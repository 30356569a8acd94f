package kinora.web.compiler.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.web.compiler.link.CompiledGame;
import kinora.web.compiler.link.GameClasses;

/**
 * Writes a game's static files. All but {@code index.html} are named for their content, so that a
 * cache can never mix two builds, and a file that has not changed is not fetched again.
 */
public final class SiteWriter {
  private static final String PAGE = "kinora/web/page";
  private static final String PARTS = "kinora/web/parts/";
  private static final String TEAVM = "org/teavm/backend/wasm/wasm-gc-module-runtime.min.js";

  /** The one folder beside {@code index.html}. It is emptied, so its name is not a likely one. */
  private static final String FOLDER = "kinora-game";

  /** The scripts that talk to a phone's app, and those that they import. */
  private static final Set<String> APP_FOLDERS = Set.of("capacitor", "saves");

  private static final int HASH_BYTES = 10;

  private final SortedMap<String, byte[]> site = new TreeMap<>();
  private final SortedMap<String, byte[]> code = new TreeMap<>();

  private SiteWriter() {}

  public static void write(
      GameClasses classes, CompiledGame game, PageSettings settings, Path folder)
      throws IOException {
    var writer = new SiteWriter();
    writer.addCode(classes.runtimeRoot().resolve(PAGE), "page/");
    Set<String> folders = new TreeSet<>(game.parts());
    if (settings.isForApp()) {
      folders.addAll(APP_FOLDERS);
    }
    for (String part : folders) {
      writer.addCode(classes.runtimeRoot().resolve(PARTS + part), "parts/" + part + "/");
    }
    writer.code.put("page/teavm.js", classes.read(TEAVM).orElseThrow());
    writer.code.put("game.wasm", game.wasm());
    String template = Files.readString(classes.runtimeRoot().resolve("kinora/web/index.html"));
    Map<String, byte[]> files = GameFiles.of(classes, game.classes());
    settings.files().addTo(files);
    LanguageData.keepOnlyUsed(files);
    String index = writer.index(template, game, settings, files);
    writer.site.putAll(PortalFiles.beside(settings.portal(), classes));
    writer.replace(folder, index);
  }

  private void addCode(Path folder, String prefix) throws IOException {
    for (String name : GameClasses.names(folder)) {
      if (!name.endsWith(".class") && !name.endsWith(".d.ts")) {
        code.put(prefix + name, Files.readAllBytes(folder.resolve(name)));
      }
    }
  }

  private String index(
      String template, CompiledGame game, PageSettings settings, Map<String, byte[]> files)
      throws IOException {
    String all =
        code.entrySet().stream()
            .map(each -> each.getKey() + hash(each.getValue()))
            .collect(Collectors.joining());
    String base = FOLDER + "/" + hash(all.getBytes(UTF_8)) + "/";
    code.forEach((name, bytes) -> site.put(base + name, bytes));
    String preloads =
        code.keySet().stream()
            .filter(
                name ->
                    name.startsWith("page/") && name.endsWith(".js") || name.endsWith("/part.js"))
            .map(name -> "<link rel=\"modulepreload\" href=\"" + base + name + "\">")
            .collect(Collectors.joining("\n"));
    Map<String, String> values =
        Map.of(
            "title",
            settings.title().replace("&", "&amp;").replace("<", "&lt;"),
            "portal",
            PortalFiles.script(settings.portal()),
            "base",
            base,
            "preloads",
            preloads,
            // Inside a script, only "<" can end the text.
            "manifest",
            manifest(game, settings, files).replace("<", "\\u003c"));
    return Pattern.compile("\\{\\{(\\w+)}}")
        .matcher(template)
        .replaceAll(
            slot -> Matcher.quoteReplacement(values.getOrDefault(slot.group(1), slot.group())));
  }

  private String manifest(CompiledGame game, PageSettings settings, Map<String, byte[]> files)
      throws IOException {
    var text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeObjectFieldStart("settings");
      json.writeStringField("title", settings.title());
      json.writeStringField("portal", settings.portal());
      json.writeEndObject();
      json.writeFieldName("parts");
      json.writeArray(game.parts().toArray(String[]::new), 0, game.parts().size());
      json.writeObjectFieldStart("code");
      for (Map.Entry<String, byte[]> file : code.entrySet()) {
        if (file.getKey().endsWith(".wasm")) {
          json.writeNumberField(file.getKey(), file.getValue().length);
        }
      }
      json.writeEndObject();
      Set<String> deferred = settings.files().deferredAmong(files.keySet());
      json.writeArrayFieldStart("files");
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        String url = FOLDER + "/" + hash(file.getValue()) + extension(file.getKey(), settings);
        boolean padded = isGzip(file.getValue());
        site.put(
            url,
            padded
                ? ByteBuffer.allocate(file.getValue().length + 1).put(1, file.getValue()).array()
                : file.getValue());
        json.writeStartObject();
        json.writeStringField("name", file.getKey());
        json.writeStringField("url", url);
        json.writeNumberField("size", file.getValue().length);
        if (padded) {
          json.writeBooleanField("padded", true);
        }
        if (deferred.contains(file.getKey())) {
          json.writeBooleanField("deferred", true);
        }
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    return text.toString();
  }

  /** itch.io has the browser unpack any file that starts like this, so a byte is put before it. */
  private static boolean isGzip(byte[] file) {
    return file.length > 1 && file[0] == 0x1F && file[1] == (byte) 0x8B;
  }

  /**
   * Servers choose by a file's extension whether to compress it, or to have it unpacked. Capacitor
   * writes a script into an {@code .html}, and on iOS answers for a {@code .wav} with no status.
   */
  private static String extension(String name, PageSettings settings) {
    Matcher plain = Pattern.compile("\\.(?!gz$|br$|svgz$)[a-z0-9]{1,8}$").matcher(name);
    return !settings.isForApp() && plain.find() ? plain.group() : ".bin";
  }

  private void replace(Path folder, String index) throws IOException {
    if (Files.exists(folder.resolve(FOLDER))) {
      try (Stream<Path> old = Files.walk(folder.resolve(FOLDER))) {
        for (Path file : old.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    for (Map.Entry<String, byte[]> file : site.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
    Files.writeString(folder.resolve("index.html"), index);
  }

  private static String hash(byte[] bytes) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, HASH_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }
}
