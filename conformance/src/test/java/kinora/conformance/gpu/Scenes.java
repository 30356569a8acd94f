package kinora.conformance.gpu;

import java.util.Arrays;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;

/** Draws small scenes on a renderer. */
final class Scenes {
  static final int SIZE = 64;

  private Scenes() {}

  static void submit(Renderer renderer, Node scene) {
    renderer.render(DrawList.of(scene, SIZE, SIZE));
  }

  static Image draw(Renderer renderer, Node scene) {
    submit(renderer, scene);
    return renderer.screenshot();
  }

  static Image plain(int width, int height, int argb) {
    int[] pixels = new int[width * height];
    Arrays.fill(pixels, argb);
    return Image.ofArgb(width, height, pixels);
  }

  /** Returns an opaque colour that differs for each number below 2^24. */
  static int color(int number) {
    return 0xFF000000 | number * 0x9E3779B1;
  }
}
