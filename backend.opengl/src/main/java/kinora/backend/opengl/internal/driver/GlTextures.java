package kinora.backend.opengl.internal.driver;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.gpu.internal.driver.TexelRegion;
import kinora.engine.api.internal.geometry.PixelBox;

/** The array textures of one context, and the copies to and from them. */
final class GlTextures implements AutoCloseable {
  private final Gl gl;
  private final GlErrors errors;
  private final Set<GlTexture> made = new LinkedHashSet<>();
  private final int staging;
  private final int pageReader;
  private boolean holdsTexels;

  GlTextures(Gl gl, GlErrors errors) {
    this.gl = gl;
    this.errors = errors;
    staging = gl.createBuffer();
    pageReader = gl.createFramebuffer();
  }

  GlTexture create(int width, int height, int pages, boolean drawable) {
    var texture =
        new GlTexture(
            gl.createTexture(), drawable ? gl.createFramebuffer() : 0, width, height, pages);
    made.add(texture);
    bindToChange(texture);
    gl.texParameteri(Gl.TEXTURE_2D_ARRAY, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST); // It has no mipmaps.
    gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, 0);
    gl.allocatePages(width, height, pages);
    if (drawable) {
      gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, texture.framebuffer());
      gl.framebufferTextureLayer(Gl.DRAW_FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, texture.name(), 0, 0);
    }
    errors.check("allocate an image of " + width + " x " + height + " x " + pages);
    return texture;
  }

  /** Frees a texture, which OpenGL keeps for as long as the device needs it. */
  void delete(GlTexture texture) {
    made.remove(texture);
    gl.deleteFramebuffer(texture.framebuffer());
    gl.deleteTexture(texture.name());
  }

  /** Takes a frame's texels. With none, it gives back the memory of the last ones. */
  void stage(IntSource texels) {
    if (texels.size() > 0 || holdsTexels) {
      holdsTexels = texels.size() > 0;
      gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, staging);
      errors.checkFilled(gl.bufferTexels(texels));
    }
  }

  void upload(GlTexture texture, List<TexelRegion> regions) {
    bindToChange(texture);
    gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, staging);
    regions.forEach(gl::uploadTexels);
  }

  void copy(GlTexture source, PixelBox area, GlTexture destination) {
    bindToChange(destination);
    gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, pageReader);
    for (int page = 0; page < source.pages(); page++) {
      gl.framebufferTextureLayer(Gl.READ_FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, source.name(), 0, page);
      gl.copyTexSubImage3D(
          Gl.TEXTURE_2D_ARRAY, 0, 0, 0, page, area.left, area.top, area.width(), area.height());
    }
    // An attached texture would outlive its deletion.
    gl.framebufferTextureLayer(Gl.READ_FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, 0, 0, 0);
  }

  @Override
  public void close() {
    List.copyOf(made).forEach(this::delete);
    gl.deleteBuffer(staging);
    gl.deleteFramebuffer(pageReader);
  }

  private void bindToChange(GlTexture texture) {
    gl.activeTexture(Gl.TEXTURE0 + GlPrograms.SPARE);
    gl.bindTexture(Gl.TEXTURE_2D_ARRAY, texture.name());
  }
}
