package kinora.web.gl;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.gpu.internal.driver.TexelRegion;
import kinora.backend.opengl.internal.driver.Gl;
import kinora.web.canvas.TransferMemory;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint32Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/**
 * The binding for WebGL 2. A browser would copy an unpack buffer once more on its way to a texture,
 * so {@link TransferMemory} plays that part: the driver uploads what it has staged before it draws
 * or stages anything else.
 *
 * <p>A lost context may give null for a new object, and some calls throw on that.
 */
final class WebGl implements Gl {
  private static final int RGBA = WebGL2RenderingContext.RGBA;
  private static final int RGBA8 = 0x8058;
  private static final int BYTES = WebGL2RenderingContext.UNSIGNED_BYTE;

  private final GlPart part;
  private final WebGL2RenderingContext gl;
  private final GlObjects objects = new GlObjects();

  /** The numbers of each program's uniforms, which go with it. */
  private final Map<Integer, List<Integer>> locations = new HashMap<>();

  WebGl(GlPart part, WebGL2RenderingContext gl) {
    this.part = part;
    this.gl = gl;
  }

  @Override
  public boolean isEs() {
    return true;
  }

  @Override
  public boolean bufferInts(int target, long bytes, IntSource ints) {
    IntBuffer memory = TransferMemory.ints(bytes / Integer.BYTES);
    ints.writeTo(memory);
    if (target != PIXEL_UNPACK_BUFFER) {
      gl.bufferData(
          target,
          memory.position(0).limit((int) (bytes / Integer.BYTES)).slice(),
          WebGL2RenderingContext.STATIC_DRAW);
    }
    return true;
  }

  @Override
  public boolean bufferTexels(IntSource texels) {
    IntBuffer memory = TransferMemory.ints(texels.size());
    texels.writeTo(memory);
    part.swapRedAndBlue(Int32Array.fromJavaBuffer(memory), texels.size());
    return true;
  }

  @Override
  public void allocatePages(int width, int height, int pages) {
    gl.texStorage3D(TEXTURE_2D_ARRAY, 1, RGBA8, width, height, pages);
  }

  @Override
  public void uploadTexels(TexelRegion r) {
    var staged = Uint8Array.fromJavaBuffer(TransferMemory.ints(0));
    gl.texSubImage3D(
        TEXTURE_2D_ARRAY,
        0,
        r.x(),
        r.y(),
        r.page(),
        r.width(),
        r.height(),
        1,
        RGBA,
        BYTES,
        staged,
        (int) r.offset());
  }

  @Override
  public void allocateWords(int width, int height) {
    gl.texImage2D(
        TEXTURE_2D,
        0,
        WebGL2RenderingContext.RGBA32UI,
        width,
        height,
        0,
        WebGL2RenderingContext.RGBA_INTEGER,
        UNSIGNED_INT,
        (Uint32Array) null);
  }

  @Override
  public void uploadWords(int width, int rows) {
    var staged = Uint32Array.fromJavaBuffer(TransferMemory.ints(0));
    gl.texSubImage2D(
        TEXTURE_2D,
        0,
        0,
        0,
        width,
        rows,
        WebGL2RenderingContext.RGBA_INTEGER,
        UNSIGNED_INT,
        staged);
  }

  @Override
  public void readPixels(int width, int height, int[] pixels) {
    IntBuffer memory = TransferMemory.ints((long) width * height);
    gl.readPixels(0, 0, width, height, RGBA, BYTES, Uint8Array.fromJavaBuffer(memory));
    part.swapRedAndBlue(Int32Array.fromJavaBuffer(memory), width * height);
    memory.get(pixels, 0, width * height);
  }

  @Override
  public int getInteger(int name) {
    return gl.getParameteri(name);
  }

  @Override
  public void enable(int feature) {
    gl.enable(feature);
  }

  @Override
  public void disable(int feature) {
    gl.disable(feature);
  }

  @Override
  public void flush() {
    gl.flush();
  }

  @Override
  public int getError() {
    return gl.getError();
  }

  @Override
  public void activeTexture(int unit) {
    gl.activeTexture(unit);
  }

  @Override
  public void texParameteri(int target, int name, int value) {
    gl.texParameteri(target, name, value);
  }

  @Override
  public void copyTexSubImage3D(
      int target, int level, int toX, int toY, int toPage, int x, int y, int width, int height) {
    gl.copyTexSubImage3D(target, level, toX, toY, toPage, x, y, width, height);
  }

  @Override
  public void blitFramebuffer(
      int x0,
      int y0,
      int x1,
      int y1,
      int toX0,
      int toY0,
      int toX1,
      int toY1,
      int mask,
      int filter) {
    gl.blitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, filter);
  }

  @Override
  public void viewport(int x, int y, int width, int height) {
    gl.viewport(x, y, width, height);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    gl.scissor(x, y, width, height);
  }

  @Override
  public void clearColor(float red, float green, float blue, float alpha) {
    gl.clearColor(red, green, blue, alpha);
  }

  @Override
  public void clear(int mask) {
    gl.clear(mask);
  }

  @Override
  public void blendFunc(int source, int destination) {
    gl.blendFunc(source, destination);
  }

  @Override
  public void drawElements(int mode, int count, int type, long offset) {
    gl.drawElements(mode, count, type, (int) offset);
  }

  @Override
  public int createBuffer() {
    return objects.add(gl.createBuffer());
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    if (target != PIXEL_UNPACK_BUFFER) {
      gl.bindBuffer(target, objects.get(buffer));
    }
  }

  @Override
  public void deleteBuffer(int buffer) {
    gl.deleteBuffer(objects.remove(buffer));
  }

  @Override
  public int createVertexArray() {
    return objects.add(gl.createVertexArray());
  }

  @Override
  public void bindVertexArray(int array) {
    gl.bindVertexArray(objects.get(array));
  }

  @Override
  public void deleteVertexArray(int array) {
    gl.deleteVertexArray(objects.remove(array));
  }

  @Override
  public int createTexture() {
    return objects.add(gl.createTexture());
  }

  @Override
  public void bindTexture(int target, int texture) {
    gl.bindTexture(target, objects.get(texture));
  }

  @Override
  public void deleteTexture(int texture) {
    gl.deleteTexture(objects.remove(texture));
  }

  @Override
  public int createSampler() {
    return objects.add(gl.createSampler());
  }

  @Override
  public void samplerParameteri(int sampler, int name, int value) {
    if (sampler != 0) {
      gl.samplerParameteri(objects.get(sampler), name, value);
    }
  }

  @Override
  public void bindSampler(int unit, int sampler) {
    gl.bindSampler(unit, objects.get(sampler));
  }

  @Override
  public void deleteSampler(int sampler) {
    gl.deleteSampler(objects.remove(sampler));
  }

  @Override
  public int createFramebuffer() {
    return objects.add(gl.createFramebuffer());
  }

  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    gl.bindFramebuffer(target, objects.get(framebuffer));
  }

  @Override
  public void framebufferTextureLayer(
      int target, int attachment, int texture, int level, int page) {
    gl.framebufferTextureLayer(target, attachment, objects.get(texture), level, page);
  }

  @Override
  public void deleteFramebuffer(int framebuffer) {
    gl.deleteFramebuffer(objects.remove(framebuffer));
  }

  @Override
  public int createShader(int stage) {
    return objects.add(gl.createShader(stage));
  }

  @Override
  public void shaderSource(int shader, String source) {
    if (shader != 0) {
      gl.shaderSource(objects.get(shader), source);
    }
  }

  @Override
  public void compileShader(int shader) {
    if (shader != 0) {
      gl.compileShader(objects.get(shader));
    }
  }

  @Override
  public String getShaderInfoLog(int shader) {
    return gl.getShaderInfoLog(objects.get(shader));
  }

  @Override
  public void deleteShader(int shader) {
    gl.deleteShader(objects.remove(shader));
  }

  @Override
  public int createProgram() {
    return objects.add(gl.createProgram());
  }

  @Override
  public void attachShader(int program, int shader) {
    if (program != 0 && shader != 0) {
      gl.attachShader(objects.get(program), objects.get(shader));
    }
  }

  @Override
  public void linkProgram(int program) {
    if (program != 0) {
      gl.linkProgram(objects.get(program));
    }
  }

  @Override
  public boolean isLinked(int program) {
    return program != 0
        && gl.getProgramParameterb(objects.get(program), WebGL2RenderingContext.LINK_STATUS);
  }

  @Override
  public String getProgramInfoLog(int program) {
    return gl.getProgramInfoLog(objects.get(program));
  }

  @Override
  public void useProgram(int program) {
    gl.useProgram(objects.get(program));
  }

  @Override
  public int getUniformLocation(int program, String name) {
    int location = objects.add(gl.getUniformLocation(objects.get(program), name));
    locations.computeIfAbsent(program, key -> new ArrayList<>()).add(location);
    return location;
  }

  @Override
  public void uniform1i(int location, int value) {
    gl.uniform1i(objects.get(location), value);
  }

  @Override
  public void uniform4iv(int location, int[] values) {
    IntBuffer memory = TransferMemory.ints(values.length).put(values).flip().slice();
    gl.uniform4iv(objects.get(location), Int32Array.fromJavaBuffer(memory));
  }

  @Override
  public void deleteProgram(int program) {
    locations.getOrDefault(program, List.of()).forEach(objects::remove);
    locations.remove(program);
    gl.deleteProgram(objects.remove(program));
  }
}
