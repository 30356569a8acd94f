package kinora.conformance.shader;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform4f;

import java.util.Arrays;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.Stage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random programs on every backend, and through Mesa's own compiler, against software. */
class RandomShaderTest {
  private static final int WIDTH = 48;
  private static final int HEIGHT = 24;
  private static final Difference ROUNDING = new Difference(0.1, 1, 1, 0);
  @AutoClose private static final Stage STAGE = new Stage(WIDTH, HEIGHT);

  @Test
  void allDrawTheSamePicture() {
    compare(1, 3);
  }

  @Test
  @Tag("soak")
  void allDrawTheSamePictureOfManyPrograms() {
    compare(4, Integer.getInteger("kinora.test.shaders", 80));
  }

  private static void compare(int first, int last) {
    STAGE.draw("opengl");
    int varied = 0;
    try (var mesa = new MesaGlsl(WIDTH, HEIGHT)) {
      for (int seed = first; seed <= last; seed++) {
        String source = RandomShader.source(seed);
        int turns = seed % 4;
        Shader shader =
            Shader.compile(source).with("knobs", 0.25, 0.5, -0.75, 0.125).with("turns", turns);
        Node scene = Node.shader(shader, Rect.centered(Point.ORIGIN, WIDTH, HEIGHT));
        int[] expected = STAGE.draw("software", scene).toArgb();
        varied += Arrays.stream(expected).distinct().count() > 50 ? 1 : 0;
        int[] direct =
            mesa.draw(
                source,
                program -> {
                  glUniform4f(glGetUniformLocation(program, "knobs"), 0.25f, 0.5f, -0.75f, 0.125f);
                  glUniform1i(glGetUniformLocation(program, "turns"), turns);
                });
        Difference.of(expected, direct, 0)
            .assertWithin(ROUNDING, "Mesa's compiler with seed " + seed);
        for (String backend : Stage.backends()) {
          Difference.of(expected, STAGE.draw(backend, scene).toArgb(), 0)
              .assertWithin(ROUNDING, backend + " with seed " + seed);
        }
      }
    }
    assertTrue(2 * varied > last - first, varied + " pictures have many colours");
  }
}
