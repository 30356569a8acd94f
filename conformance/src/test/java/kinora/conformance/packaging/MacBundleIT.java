package kinora.conformance.packaging;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static kinora.conformance.packaging.StarterCopy.FILE_NAME;
import static kinora.conformance.packaging.StarterCopy.NAME;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import kinora.conformance.process.Child;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundles for macOS, with LWJGL's real natives around a stand-in for the JDK. */
@Tag("packaging")
class MacBundleIT {
  @ParameterizedTest
  @CsvSource({"macos-x64, macos-amd64, 0x01000007", "macos-arm64, macos-aarch64, 0x0100000C"})
  void aBundleIsLaidOutForTheLauncher(
      String target, String platform, int processor, @TempDir Path home)
      throws IOException, XMLStreamException {
    Child.assumeInstalled("mvn", "unzip");
    Path jdk = StandInJdk.write(home.resolve("stand-in.jdk"), platform);
    Path bundle = StarterCopy.in(home).asVoyage().image(target, jdk.toString());
    assertEquals(FILE_NAME + ".app", bundle.getFileName().toString());
    Path contents = bundle.resolve("Contents");

    Map<String, String> info = propertyList(contents.resolve("Info.plist"));
    assertEquals(NAME, info.get("CFBundleName"));
    assertEquals("com.example.mygame", info.get("CFBundleIdentifier"));
    assertEquals("2.3.4", info.get("CFBundleShortVersionString"));
    assertEquals("APPL", info.get("CFBundlePackageType"));
    assertEquals("true", info.get("NSHighResolutionCapable"));
    Path launcher = contents.resolve("MacOS").resolve(info.get("CFBundleExecutable"));
    assertArrayEquals(StandInJdk.LAUNCHER, Files.readAllBytes(launcher));
    assertTrue(Files.isExecutable(launcher));
    assertEquals(
        1024, iconSides(contents.resolve("Resources/" + info.get("CFBundleIconFile"))).get("ic10"));

    Path runtime = contents.resolve("runtime/Contents");
    String program = propertyList(runtime.resolve("Info.plist")).get("CFBundleExecutable");
    assertTrue(Files.exists(runtime.resolve("MacOS/" + program)));
    assertTrue(Files.exists(runtime.resolve("Home/lib/libjli.dylib")));
    assertTrue(Files.isExecutable(runtime.resolve("Home/lib/jspawnhelper")));
    assertFalse(Files.exists(runtime.resolve("Home/lib/server/classes.jsa")));
    String modules = Files.readString(runtime.resolve("Home/release"));
    Stream.of("software", "vulkan", "opengl")
        .forEach(backend -> assertTrue(modules.contains("kinora.backend." + backend), backend));

    assertTrue(
        Files.readString(contents.resolve("app/" + FILE_NAME + ".cfg")).contains("mygame.Voyage"));
    for (String library :
        List.of("lwjgl", "glfw", "SDL3", "lwjgl_opengl", "lwjgl_vma", "MoltenVK", "openal")) {
      byte[] bytes = Files.readAllBytes(contents.resolve("app/natives/lib" + library + ".dylib"));
      assertEquals(
          processor, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(4), library);
    }
    assertTrue(Files.exists(contents.resolve("Resources/art/ship.png")));
    assertTrue(Files.readString(contents.resolve("Resources/licences.txt")).contains("MoltenVK"));
  }

  private static Map<String, String> propertyList(Path file)
      throws IOException, XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    XMLStreamReader xml =
        factory.createXMLStreamReader(new ByteArrayInputStream(Files.readAllBytes(file)));
    Map<String, String> values = new HashMap<>();
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamReader.START_ELEMENT && xml.getLocalName().equals("key")) {
        String key = xml.getElementText();
        xml.nextTag();
        values.put(
            key, xml.getLocalName().equals("string") ? xml.getElementText() : xml.getLocalName());
      }
    }
    return values;
  }

  private static Map<String, Integer> iconSides(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    ByteBuffer lengths = ByteBuffer.wrap(bytes);
    assertEquals("icns", new String(bytes, 0, 4, US_ASCII));
    assertEquals(bytes.length, lengths.getInt(4));
    Map<String, Integer> sides = new HashMap<>();
    for (int at = 8; at < bytes.length; at += lengths.getInt(at + 4)) {
      var png = new ByteArrayInputStream(bytes, at + 8, lengths.getInt(at + 4) - 8);
      sides.put(new String(bytes, at, 4, US_ASCII), ImageIO.read(png).getWidth());
    }
    return sides;
  }
}
