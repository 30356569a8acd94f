package kinora.engine.loop;

import static kinora.engine.loop.Probe.BLACK;
import static kinora.engine.loop.Probe.BLUE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagsTest {
  private final List<Probe> worlds = new ArrayList<>();
  @TempDir Path folder;

  private Launch launch(Object... commandLine) {
    return Launch.of(
        host -> {
          worlds.add(new Probe(host));
          return worlds.get(worlds.size() - 1);
        },
        commandLine);
  }

  @Test
  void aHeadlessRunTakesFramesOfOneSixtiethAndWritesItsScreenshot() throws IOException {
    Path png = folder.resolve("a shot.png");
    Launch run = launch("--headless", "--frames", 6, "--size=40x20", "--screenshot", png);
    assertEquals(new Launch(0, "", ""), run);
    assertEquals(0.1, worlds.get(0).seconds(), 1e-12);
    BufferedImage picture = ImageIO.read(png.toFile());
    assertEquals(40, picture.getWidth());
    assertEquals(BLUE, picture.getRGB(20, 10));
    assertEquals(BLACK, picture.getRGB(0, 10));
  }

  @Test
  void exitActionsFollowARunInOrderUnlessItFails() {
    List<String> done = new ArrayList<>();
    Game.of(Probe::new)
        .onExit(() -> done.add("first"))
        .onExit(() -> done.add("second"))
        .run("--headless", "--frames", "2");
    assertEquals(List.of("first", "second"), done);

    var failure = new IllegalStateException();
    Game<Probe> failing =
        Game.<Probe>of(
                host -> {
                  throw failure;
                })
            .onExit(done::clear);
    assertEquals(failure, assertThrows(RuntimeException.class, () -> failing.run("--headless")));
    assertEquals(2, done.size());
  }

  @Test
  void argumentsThatAreNotTheEnginesGoToTheGame() {
    launch("easy", "--headless", "--level=3", "--frames", 1, "", "--", "--help");
    assertEquals(List.of("easy", "--level=3", "", "--help"), worlds.get(0).host.arguments());
  }

  @Test
  void helpAndTheListOfBackendsBuildNoWorld() {
    assertTrue(launch("--help").out().contains("--screenshot FILE"));
    List<String> backends = launch("--list-backends").out().lines().toList();
    assertEquals("scripted: unknown device", backends.get(0));
    assertTrue(backends.get(1).startsWith("software: "), backends::toString);
    assertEquals(List.of(), worlds);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--size 0x0                 | 2 | --size needs WxH",
        "--size 99999x5             | 2 | 16384",
        "--size big                 | 2 | \"big\"",
        "--size                     | 2 | --size needs",
        "--frames -3                | 2 | \"-3\"",
        "--frames 99999999999999999999 | 2 | --frames needs",
        "--backend --headless       | 2 | --backend needs a name",
        "--headless=no              | 2 | takes no value",
        "--screenshot no/such/a.png | 2 | there is no folder",
        "--record .                 | 2 | is a folder",
        "--record a --replay b      | 2 | together",
        "--replay no-such-file      | 1 | no-such-file",
        "--backend metal            | 1 | Unknown backend \"metal\"; choose from: scripted, software",
        "--backend software         | 1 | no display"
      })
  void aBadValueGetsOneClearLine(String commandLine, int status, String expected) {
    Launch run = launch((Object[]) commandLine.split(" "));
    assertEquals(status, run.status());
    assertEquals(1, run.err().lines().count(), run.err());
    assertTrue(run.err().contains(expected), run.err());
    assertEquals(List.of(), worlds);
  }
}
