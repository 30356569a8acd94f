package kinora.examples.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.Png;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewerTest {
  private static final int RED = 0xFFFF0000;

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Png.write(Image.ofArgb(2, 2, new int[] {RED, RED, RED, RED}), folder.resolve("red.png"));
    Files.createDirectory(folder.resolve("my maps"));
    Files.writeString(
        folder.resolve("my maps/up.tmx"),
        """
        <map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
         <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="../red.png"/></tileset>
         <layer width="1" height="1"><data encoding="csv">1</data></layer>
        </map>""");
    Files.writeString(
        folder.resolve("red.json"),
        "{\"frames\": [{\"frame\": {\"x\":0,\"y\":0,\"w\":2,\"h\":2}}]}");
    Files.writeString(
        folder.resolve("RED.SVG"),
        "<svg viewBox='0 0 2 2'><circle cx='1' cy='1' r='1' fill='red'/></svg>");
    Files.writeString(
        folder.resolve("red.atlas"), "red.png\nsize: 2, 2\nred\nbounds: 0, 0, 2, 2\n");
    Files.writeString(
        folder.resolve("red.world"),
        "{\"type\": \"world\", \"maps\": [{\"fileName\": \"my maps/up.tmx\", \"x\": 50, \"y\": 9}]}");
    Files.writeString(
        folder.resolve("red.fnt"),
        """
        info face="Red" size=2
        common lineHeight=2 base=2
        page id=0 file="red.png"
        char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2 page=0
        """);
  }

  private Headless<Viewer> open(String file) throws IOException {
    return Viewer.game(folder.resolve(file)).backend("software").headless(320, 180);
  }

  @ParameterizedTest
  @CsvSource({
    "red.png, 90",
    "my maps/up.tmx, 90",
    "RED.SVG, 90",
    "red.json, 25",
    "red.atlas, 25",
    "red.world, 90",
    "red.fnt, 90"
  })
  void eachKindOfFileIsFittedToTheWindow(String file, int y) throws IOException {
    try (Headless<Viewer> viewer = open(file)) {
      viewer.frames(1);
      assertEquals(RED, viewer.screenshot().argb(160, y));
      assertNotEquals(RED, viewer.screenshot().argb(20, y));
    }
  }

  @Test
  void tabShowsAndHidesOutlines() throws IOException {
    try (Headless<Viewer> viewer = open("red.json")) {
      List<Integer> pictures = new ArrayList<>();
      for (int i = 0; i < 3; i++) {
        viewer.frames(2);
        pictures.add(Arrays.hashCode(viewer.screenshot().toArgb()));
        viewer.tap(Key.TAB);
      }
      assertNotEquals(pictures.get(0), pictures.get(1));
      assertEquals(pictures.get(0), pictures.get(2));
    }
  }

  @Test
  void thePointUnderThePointerStaysThereThroughZoomingAndDragging() throws IOException {
    try (Headless<Viewer> viewer = open("red.png")) {
      Camera fitted = viewer.world().camera();
      Point held = fitted.toWorld(Point.at(200, 100));
      viewer.movePointer(Point.at(200, 100));
      viewer.scroll(0, 2);
      viewer.press(PointerButton.PRIMARY);
      viewer.frames(2);
      viewer.movePointer(Point.at(-80, 40));
      viewer.frames(2);
      assertEquals(1.44 * fitted.zoom(), viewer.world().camera().zoom(), 1e-6);
      assertEquals(0, viewer.world().camera().toScreen(held).distance(Point.at(-80, 40)), 1e-3);
      viewer.release(PointerButton.PRIMARY);
      viewer.tap(Key.F);
      viewer.frames(2);
      assertEquals(0, viewer.world().camera().position().distance(fitted.position()), 1e-9);
    }
  }
}
