package kinora.engine.api.internal.shader;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.scene.Shader;

/** Reads a shader, and on a hot reload changes all that the game has made from it. */
public final class ShaderFile implements AssetDecoder<Shader> {
  public static final AssetDecoder<Shader> DECODER = new ShaderFile();

  private ShaderFile() {}

  @Override
  public Shader decode(AssetFile file) throws IOException {
    BoundShader shader =
        WantedFile.SHADER.read(file, source -> BoundShader.compile(source.text(), source.path()));
    shader.versions.inMod = ((HostInterfaces.OpenAssetFile) file).isInMod();
    return shader;
  }

  @Override
  public boolean refresh(Shader current, Shader fresh) {
    ((BoundShader) current).versions.replace(((BoundShader) fresh).versions);
    return true;
  }
}
