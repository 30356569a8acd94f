package kinora.conformance.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import kinora.conformance.process.Child;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that jlink alone would refuse, run and packaged. */
@Tag("packaging")
class PlainLibrariesIT {
  @ParameterizedTest(name = "the game is a module: {0}")
  @ValueSource(booleans = {true, false})
  void aLibraryNeedsNoModuleInfo(boolean module, @TempDir Path home) throws IOException {
    Child.assumeInstalled("mvn", "unzip");
    StarterCopy game = StarterCopy.in(home);
    game.depend("org.apache.commons", "commons-lang3", "3.12.0");
    game.replace(
        "src/main/java/mygame/MyGame.java",
        "game().run(args);",
        "System.out.println(org.apache.commons.lang3.StringUtils.reverse(\"abc\"));"
            + "System.out.println(String.format(java.util.Locale.GERMANY, \"%,.1f\", 1234.5));"
            + "game().run(args);");
    game.replace("src/main/java/module-info.java", "}", "requires org.apache.commons.lang3; }");
    if (!module) {
      Files.delete(game.folder().resolve("src/main/java/module-info.java"));
    }
    Child run = game.maven("kinora:run", "-Dgame.args=--headless --frames 2");
    assertEquals(0, run.awaitExit(300), run::output);
    assertTrue(run.output().contains("cba"), run::output);
    game.write("licences/music.txt", "The music is by a composer.");
    Path image = game.image("linux-x64", "");

    Path shot = home.resolve("shot.png");
    for (String backend : List.of("software", "opengl")) {
      List<String> command =
          List.of(
              image + "/MyGame.sh",
              "--headless",
              "--frames",
              "2",
              "--backend",
              backend,
              "--screenshot",
              shot.toString());
      String said = Child.start(Map.of(), command).awaitSuccess();
      assertTrue(said.endsWith("cba\n1.234,5"), said);
      assertEquals(0xFFFFD040, ImageIO.read(shot.toFile()).getRGB(600, 300));
    }
    String licences = Files.readString(image.resolve("licences.txt"));
    assertTrue(licences.contains("Apache Commons Lang") && licences.contains("by a composer"));
  }
}
