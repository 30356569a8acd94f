package kinora.web.tests.assets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Route;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.web.compiler.link.BuildFailure;
import kinora.web.compiler.site.FileChoice;
import kinora.web.compiler.site.PageSettings;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetsTest {
  private static final List<String> LATER = List.of("later", "later.pack");
  private static final List<String> DEFERRED = List.of("later/{a,b}.png", "**.{gif,tmx}", "*.pack");

  @BeforeAll
  static void writeFiles() throws IOException {
    SampleFiles.write();
    Sites.of(AssetsProbe.class);
  }

  private static Path site(String name, List<String> files, List<String> deferred) {
    var choice = new FileChoice(SampleFiles.ROOT, files, deferred);
    return Sites.of(
        AssetsProbe.class, "assets-" + name, PageSettings.titled(name).withFiles(choice));
  }

  @ParameterizedTest
  @CsvSource({
    // The kind, and the start of a line which shows that such files do load.
    "images, 'whole.jpeg 150 x 130'",
    "xml, 'whole.xml a {urn:a} line 8'",
    "art, 'ase/rgba.aseprite picture'",
    "fonts, sans.ttf outline",
    "emoji, colr.woff picture",
    "sources, 'mods [day, night]'"
  })
  void filesLoadAsOnTheDesktop(String kind, String sign) throws IOException {
    List<String> desktop = Digests.of(kind, SampleFiles.ROOT, "software");
    assertTrue(desktop.stream().anyMatch(line -> line.startsWith(sign)), desktop::toString);
    try (var tab = new Tab()) {
      List<String> requests = new ArrayList<>();
      tab.page.onRequest(request -> requests.add(request.url()));
      tab.visit(site(kind, List.of(kind), List.of()), kind).awaitLine("done");
      List<String> browser =
          tab.lines.stream()
              .flatMap(String::lines)
              .filter(line -> line.startsWith("= "))
              .map(line -> line.substring(2))
              .toList();
      for (int i = 0; i < Math.min(desktop.size(), browser.size()); i++) {
        assertEquals(desktop.get(i), browser.get(i));
      }
      assertEquals(desktop.size(), browser.size());
      assertEquals(List.of(), requests.stream().filter(url -> url.contains("never")).toList());
    }
  }

  @Test
  void theJdkReadsAnImageThatABrowserSaved() throws IOException {
    try (var tab = new Tab().visit(site("images", List.of("images"), List.of()), "save");
        AssetScope assets = Assets.open(AssetSource.folder(SampleFiles.ROOT))) {
      byte[] saved = HexFormat.of().parseHex(tab.awaitLine("saved "));
      assertArrayEquals(
          assets.image("images/whole.png").toArgb(),
          ImageIO.read(new ByteArrayInputStream(saved)).getRGB(0, 0, 150, 130, null, 0, 150));
    }
  }

  @Test
  void deferredFilesComeOnlyToBackgroundLoads() {
    try (var tab = new Tab()) {
      var tries = new AtomicInteger();
      tab.page.route(
          "**/*.gif",
          route -> {
            if (tries.getAndIncrement() == 0) {
              route.fulfill(new Route.FulfillOptions().setStatus(503));
            } else {
              route.resume();
            }
          });
      tab.visit(site("deferred", LATER, DEFERRED), "deferred");
      assertEquals("[a.png, b.png, flaky.gif, map.tmx, now.png]", tab.awaitLine("listed: "));
      assertEquals("5", tab.awaitLine("at once: "));
      assertTrue(tab.awaitLine("blocking: ").startsWith("a.png: the web build defers it"));
      assertTrue(tab.awaitLine("waiting: ").startsWith("later/map.tmx: it is still being"));
      assertEquals("2", tab.awaitLine("map: "));
      assertEquals("true", tab.awaitLine("afterwards: "));
      assertEquals("[note.txt] from the deferred pack", tab.awaitLine("pack: "));
      assertEquals(
          "flaky.gif: its download failed: the server answered 503", tab.awaitLine("failed: "));
      assertEquals("7", tab.awaitLine("again: "));
      assertEquals(2, tries.get());
    }
  }

  @Test
  void aGamePlaysOnWhileItsFileIsDownloaded() {
    try (var tab = new Tab()) {
      List<Route> held = new ArrayList<>();
      tab.page.route("**/*.png", held::add);
      tab.visit(site("game", List.of("later/a.png"), List.of("later/*")), "game");
      tab.awaitFirstFrame().await("the request", () -> !held.isEmpty());
      assertEquals(List.of(), tab.lines.stream().filter(line -> line.startsWith("arr")).toList());
      held.forEach(Route::resume);
      assertEquals("16 1.0", tab.awaitLine("arrived: "));
    }
  }

  @Test
  void aSiteHasNothingHiddenAndNothingFromOutsideItsFolders(@TempDir Path project)
      throws IOException {
    Files.createDirectories(project.resolve("art/.git"));
    Files.writeString(project.resolve("art/.git/config"), "hidden");
    Files.writeString(project.resolve("art/shown.txt"), "shown");
    var settings =
        PageSettings.titled("art").withFiles(new FileChoice(project, List.of("art"), List.of()));
    String page =
        Files.readString(Sites.of(AssetsProbe.class, "assets-art", settings).resolve("index.html"));
    assertTrue(page.contains("art/shown.txt") && !page.contains(".git"), page);

    Files.createSymbolicLink(
        project.resolve("art/link"), Files.writeString(project.resolve("private"), "outside"));
    var failure =
        assertThrows(BuildFailure.class, () -> Sites.of(AssetsProbe.class, "assets-art", settings));
    assertTrue(String.valueOf(failure.getMessage()).contains("is a link that leaves"));
  }

  @Test
  void aReplayDefersNothing() {
    try (var tab = new Tab()) {
      tab.visit(site("deferred", LATER, DEFERRED), "deferred", "--replay", "later/now.png");
      assertEquals("16", tab.awaitLine("blocking: "));
      assertEquals("2", tab.awaitLine("waiting: "));
    }
  }

  @Test
  void aFolderThatTheBuildLeftOutIsNamed() {
    try (var tab = new Tab().visit(site("bare", List.of(), List.of()), "deferred")) {
      assertEquals(
          "now.png: not found; looked in the page's folder later/ (which does not exist; what is"
              + " no resource must be listed in the web build's files)",
          tab.awaitLine("at once: "));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "absent, **, '\"absent\", which is no file or folder inside'",
    ".., **, '\"..\", which is no file or folder inside'",
    "later, music/**, 'No file matches the deferred \"music/**\"'",
    "later, '{a', '\"{a\" is not a glob'"
  })
  void aWrongChoiceOfFilesFailsTheBuild(String file, String glob, String words) {
    String message =
        assertThrows(BuildFailure.class, () -> site("wrong", List.of(file), List.of(glob)))
            .getMessage();
    assertTrue(String.valueOf(message).contains(words), message);
  }
}
