package kinora.tools.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NotBlank;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameProjectTest {
  private static GameProject with(String name, String value) {
    return GameProject.of(
        new GoalSettings(Map.of("classPath", ".", "main", "my_game/my_game.v2.Main", name, value)));
  }

  @Property(seed = "19", tries = 300)
  void aFilesNameHoldsNothingThatAShellOrASystemReads(
      @ForAll
          @NotBlank
          @Chars({'a', '貓', ' ', '.', '-', '/', '\\', '\'', '"', '$', '&', '%', ':', '`', '*'})
          String name) {
    String file = with("name", name).fileName();
    assertTrue(file.matches("[Ga貓]([ame貓 -]*[ame貓-])?"), file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '#',
      value = {
        "Tom's Cats & Dogs|Toms Cats Dogs",
        "con|Gamecon",
        "???|Game",
        "Mr. Jump 2|Mr Jump 2",
        "星の旅|星の旅"
      })
  void aFilesNameStaysReadable(String name, String file) {
    assertEquals(file, with("name", name).fileName());
  }

  @Test
  void theDefaultIdAndAShortVersionAreCompleted() {
    GameProject game = with("version", "2.1-SNAPSHOT");
    assertEquals("mygame.v2.main", game.id());
    assertEquals(List.of(2, 1, 0), game.versionNumbers());
  }

  @Test
  void aGreyIconWithAlphaKeepsItsShade(@TempDir Path folder) throws IOException {
    BufferedImage grey =
        ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false)
            .createBufferedImage(1, 1);
    grey.getRaster().setPixel(0, 0, new int[] {0x40, 0xFF});
    ImageIO.write(grey, "png", folder.resolve("icon.png").toFile());

    assertEquals(
        0xFF404040,
        GameIcon.of(with("icon", folder + "/icon.png")).orElseThrow().at(2).getRGB(1, 1));
  }

  @Test
  void aSmallIconGrowsInBlocksAndKeepsItsProportions(@TempDir Path folder) throws IOException {
    var image = new BufferedImage(4, 2, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 0xFFFF0000);
    ImageIO.write(image, "png", folder.resolve("icon.png").toFile());

    BufferedImage large = GameIcon.of(with("icon", folder + "/icon.png")).orElseThrow().at(64);

    assertEquals(
        List.of(0, 0xFFFF0000, 0xFFFF0000, 0),
        List.of(
            large.getRGB(0, 15), large.getRGB(0, 16), large.getRGB(15, 31), large.getRGB(16, 31)));
  }
}
