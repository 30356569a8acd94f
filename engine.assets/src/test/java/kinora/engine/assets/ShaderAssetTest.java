package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertSame;

import java.nio.file.Path;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Shader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderAssetTest {
  @TempDir Path folder;

  @Test
  void aFileNamesAShaderFromItsOwnFolderAndSharesIt() {
    var game =
        new Fixture(folder)
            .with("materials/pond.txt", "../shaders/water.glsl")
            .with("shaders/water.glsl", "vec4 shade(vec2 uv) { return vec4(uv, 0, 1); }");
    AssetDecoder<Shader> material = file -> file.shader(file.text());
    try (AssetScope assets = Assets.open(AssetSource.folder(game.folder()))) {
      Shader named = assets.load("materials/pond.txt", material);
      assertSame(assets.shader("shaders/water.glsl"), named);
    }
  }
}
