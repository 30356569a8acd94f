package kinora.tools.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import kinora.tools.project.GameIcon;
import kinora.tools.project.GameProject;

/** An application bundle, with the runtime as a bundle inside it. */
record MacLayout(Path root, GameProject game, Optional<GameIcon> icon, TargetJdk jdk)
    implements ImageLayout {
  private static final String ICON = "icon.icns";

  /**
   * The kinds of entry that hold a PNG, and their sides. Half are for screens of twice the density.
   */
  private static final Map<String, Integer> ICON_SIDES =
      Map.of(
          "ic11", 32, "ic12", 64, "ic07", 128, "ic13", 256, "ic08", 256, "ic14", 512, "ic09", 512,
          "ic10", 1024);

  @Override
  public Path app() {
    return root.resolve("Contents/app");
  }

  @Override
  public Path runtime() {
    return root.resolve("Contents/runtime/Contents/Home");
  }

  @Override
  public Path documents() {
    return root.resolve("Contents/Resources");
  }

  @Override
  public Path writeLauncher() throws IOException {
    Map<String, Object> bundle = bundle("APPL", game.id(), game.fileName());
    bundle.put("CFBundleDisplayName", game.name());
    bundle.put("LSApplicationCategoryType", "public.app-category.games");
    bundle.put("LSMinimumSystemVersion", "11.0");
    bundle.put("NSHighResolutionCapable", true);
    if (icon.isPresent()) {
      bundle.put("CFBundleIconFile", ICON);
      writeIcon(icon.get(), Files.createDirectories(documents()).resolve(ICON));
    }
    writePropertyList(bundle, root.resolve("Contents/Info.plist"));
    Files.writeString(root.resolve("Contents/PkgInfo"), "APPL????");

    // To be signed, the runtime must be a bundle, and a bundle must have a program.
    Path inner = Files.createDirectories(runtime().resolveSibling("MacOS"));
    Files.copy(runtime().resolve("lib/libjli.dylib"), inner.resolve("libjli.dylib"));
    writePropertyList(
        bundle("BNDL", game.id() + ".runtime", "libjli.dylib"), inner.resolveSibling("Info.plist"));

    Path programs = Files.createDirectories(root.resolve("Contents/MacOS"));
    return Files.write(programs.resolve(game.fileName()), jdk.launcherFile("jpackageapplauncher"));
  }

  private Map<String, Object> bundle(String type, String id, String program) {
    String version =
        game.versionNumbers().stream().map(String::valueOf).collect(Collectors.joining("."));
    return new TreeMap<>(
        Map.of(
            "CFBundleDevelopmentRegion", "en",
            "CFBundleExecutable", program,
            "CFBundleIdentifier", id,
            "CFBundleInfoDictionaryVersion", "6.0",
            "CFBundleName", game.name(),
            "CFBundlePackageType", type,
            "CFBundleShortVersionString", version,
            "CFBundleVersion", version));
  }

  private static void writePropertyList(Map<String, Object> values, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeDTD(
          "\n<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\""
              + " \"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n");
      xml.writeStartElement("plist");
      xml.writeAttribute("version", "1.0");
      xml.writeStartElement("dict");
      for (Map.Entry<String, Object> entry : values.entrySet()) {
        xml.writeCharacters("\n  ");
        writeElement(xml, "key", entry.getKey());
        if (entry.getValue() instanceof String text) {
          writeElement(xml, "string", text);
        } else {
          xml.writeEmptyElement(entry.getValue().toString());
        }
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private static void writeElement(XMLStreamWriter xml, String name, String text)
      throws XMLStreamException {
    xml.writeStartElement(name);
    xml.writeCharacters(text);
    xml.writeEndElement();
  }

  private static void writeIcon(GameIcon icon, Path file) throws IOException {
    var entries = new ByteArrayOutputStream();
    for (Map.Entry<String, Integer> kind : new TreeMap<>(ICON_SIDES).entrySet()) {
      writeChunk(entries, kind.getKey(), icon.png(kind.getValue()));
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      writeChunk(out, "icns", entries.toByteArray());
    }
  }

  private static void writeChunk(OutputStream out, String kind, byte[] data) throws IOException {
    out.write(kind.getBytes(US_ASCII));
    new DataOutputStream(out).writeInt(8 + data.length);
    out.write(data);
  }
}
