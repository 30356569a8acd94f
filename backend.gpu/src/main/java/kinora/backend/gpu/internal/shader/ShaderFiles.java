package kinora.backend.gpu.internal.shader;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import kinora.backend.gpu.internal.driver.Program.Stage;

/** The GLSL in this package's resources. */
public final class ShaderFiles {
  private ShaderFiles() {}

  /** Returns a file of a stage, after what all of that stage share. */
  public static String source(Stage stage, String file) {
    String records = stage == Stage.VERT ? read("records.glsl") : "";
    return read("common.glsl") + records + "#line 1\n" + read(file);
  }

  private static String read(String name) {
    try (InputStream in = ShaderFiles.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
