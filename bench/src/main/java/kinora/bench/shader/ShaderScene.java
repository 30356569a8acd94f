package kinora.bench.shader;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import kinora.bench.draw.KinoraSide;
import kinora.bench.draw.Scenes;
import kinora.bench.draw.Side;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Rect;

/** A shader, and what both sides give it: a time that alternates, and a picture. */
record ShaderScene(String source) {
  static final int PICTURE_SIZE = 512;
  static final List<Float> TIMES = List.of(1.25f, 2.5f);

  static ShaderScene named(String name) {
    try (InputStream in =
        Objects.requireNonNull(ShaderScene.class.getResourceAsStream(name + ".glsl"))) {
      return new ShaderScene(
          "uniform float time;\nuniform sampler2D picture;\n"
              + new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns opaque {@code 0xAARRGGBB} rows, the top one first. */
  static int[] picture() {
    int[] pixels = new int[PICTURE_SIZE * PICTURE_SIZE];
    Arrays.setAll(
        pixels,
        i -> {
          int x = i % PICTURE_SIZE;
          int y = i / PICTURE_SIZE;
          return 0xFF000000 | x / 2 << 16 | ((x ^ y) & 255) << 8 | y / 2;
        });
    return pixels;
  }

  /** Opens the software backend on one thread. */
  Side onKinora(boolean simd) {
    Shader shader =
        Shader.compile(source).with("picture", Image.ofArgb(PICTURE_SIZE, PICTURE_SIZE, picture()));
    Rect screen =
        Rect.of(-Scenes.WIDTH / 2.0, -Scenes.HEIGHT / 2.0, Scenes.WIDTH / 2.0, Scenes.HEIGHT / 2.0);
    KinoraSide.configure(1, simd);
    return new KinoraSide(
        "software",
        1,
        host ->
            TIMES.stream().map(time -> Node.shader(shader.with("time", time), screen)).toList());
  }
}
