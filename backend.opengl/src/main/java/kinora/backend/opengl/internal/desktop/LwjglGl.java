package kinora.backend.opengl.internal.desktop;

import java.nio.IntBuffer;
import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.gpu.internal.driver.TexelRegion;
import kinora.backend.opengl.internal.driver.Gl;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** The binding for OpenGL 3.3, on whichever context is current. */
public final class LwjglGl implements Gl {
  // A little-endian 0xAARRGGBB, which desktop drivers copy as it is.
  private static final int ORDER = GL33C.GL_BGRA;
  private static final int TYPE = GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;

  @Override
  public boolean isEs() {
    return false;
  }

  @Override
  public boolean bufferInts(int target, long bytes, IntSource ints) {
    GL33C.glBufferData(
        target,
        bytes,
        target == ELEMENT_ARRAY_BUFFER ? GL33C.GL_STATIC_DRAW : GL33C.GL_STREAM_DRAW);
    int access = GL33C.GL_MAP_WRITE_BIT | GL33C.GL_MAP_INVALIDATE_BUFFER_BIT;
    if (bytes == 0) {
      return true;
    }
    long address = GL33C.nglMapBufferRange(target, 0, bytes, access);
    if (address == MemoryUtil.NULL) {
      return false;
    }
    ints.writeTo(MemoryUtil.memIntBuffer(address, ints.size()));
    return GL33C.glUnmapBuffer(target);
  }

  @Override
  public boolean bufferTexels(IntSource texels) {
    return bufferInts(PIXEL_UNPACK_BUFFER, (long) Integer.BYTES * texels.size(), texels);
  }

  @Override
  public void allocatePages(int width, int height, int pages) {
    GL33C.glTexImage3D(
        TEXTURE_2D_ARRAY, 0, GL33C.GL_RGBA8, width, height, pages, 0, ORDER, TYPE, 0);
  }

  @Override
  public void uploadTexels(TexelRegion r) {
    GL33C.glTexSubImage3D(
        TEXTURE_2D_ARRAY,
        0,
        r.x(),
        r.y(),
        r.page(),
        r.width(),
        r.height(),
        1,
        ORDER,
        TYPE,
        r.offset());
  }

  @Override
  public void allocateWords(int width, int height) {
    GL33C.glTexImage2D(
        TEXTURE_2D, 0, GL33C.GL_RGBA32UI, width, height, 0, GL33C.GL_RGBA_INTEGER, UNSIGNED_INT, 0);
  }

  @Override
  public void uploadWords(int width, int rows) {
    GL33C.glTexSubImage2D(TEXTURE_2D, 0, 0, 0, width, rows, GL33C.GL_RGBA_INTEGER, UNSIGNED_INT, 0);
  }

  @Override
  public void readPixels(int width, int height, int[] pixels) {
    // Given the array, LWJGL would copy it both ways.
    IntBuffer rows = MemoryUtil.memAllocInt(width * height);
    GL33C.glReadPixels(0, 0, width, height, ORDER, TYPE, rows);
    rows.get(0, pixels, 0, width * height);
    MemoryUtil.memFree(rows);
  }

  @Override
  public int getError() {
    return GL33C.glGetError();
  }

  @Override
  public int getInteger(int name) {
    return GL33C.glGetInteger(name);
  }

  @Override
  public void enable(int feature) {
    GL33C.glEnable(feature);
  }

  @Override
  public void disable(int feature) {
    GL33C.glDisable(feature);
  }

  @Override
  public void flush() {
    GL33C.glFlush();
  }

  @Override
  public int createBuffer() {
    return GL33C.glGenBuffers();
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    GL33C.glBindBuffer(target, buffer);
  }

  @Override
  public void deleteBuffer(int buffer) {
    GL33C.glDeleteBuffers(buffer);
  }

  @Override
  public int createVertexArray() {
    return GL33C.glGenVertexArrays();
  }

  @Override
  public void bindVertexArray(int array) {
    GL33C.glBindVertexArray(array);
  }

  @Override
  public void deleteVertexArray(int array) {
    GL33C.glDeleteVertexArrays(array);
  }

  @Override
  public int createTexture() {
    return GL33C.glGenTextures();
  }

  @Override
  public void activeTexture(int unit) {
    GL33C.glActiveTexture(unit);
  }

  @Override
  public void bindTexture(int target, int texture) {
    GL33C.glBindTexture(target, texture);
  }

  @Override
  public void texParameteri(int target, int name, int value) {
    GL33C.glTexParameteri(target, name, value);
  }

  @Override
  public void copyTexSubImage3D(
      int target, int level, int toX, int toY, int toPage, int x, int y, int width, int height) {
    GL33C.glCopyTexSubImage3D(target, level, toX, toY, toPage, x, y, width, height);
  }

  @Override
  public void deleteTexture(int texture) {
    GL33C.glDeleteTextures(texture);
  }

  @Override
  public int createSampler() {
    return GL33C.glGenSamplers();
  }

  @Override
  public void samplerParameteri(int sampler, int name, int value) {
    GL33C.glSamplerParameteri(sampler, name, value);
  }

  @Override
  public void bindSampler(int unit, int sampler) {
    GL33C.glBindSampler(unit, sampler);
  }

  @Override
  public void deleteSampler(int sampler) {
    GL33C.glDeleteSamplers(sampler);
  }

  @Override
  public int createFramebuffer() {
    return GL33C.glGenFramebuffers();
  }

  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    GL33C.glBindFramebuffer(target, framebuffer);
  }

  @Override
  public void framebufferTextureLayer(
      int target, int attachment, int texture, int level, int page) {
    GL33C.glFramebufferTextureLayer(target, attachment, texture, level, page);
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
    GL33C.glBlitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, filter);
  }

  @Override
  public void deleteFramebuffer(int framebuffer) {
    GL33C.glDeleteFramebuffers(framebuffer);
  }

  @Override
  public int createShader(int stage) {
    return GL33C.glCreateShader(stage);
  }

  @Override
  public void shaderSource(int shader, String source) {
    GL33C.glShaderSource(shader, source);
  }

  @Override
  public void compileShader(int shader) {
    GL33C.glCompileShader(shader);
  }

  @Override
  public String getShaderInfoLog(int shader) {
    return GL33C.glGetShaderInfoLog(shader);
  }

  @Override
  public void deleteShader(int shader) {
    GL33C.glDeleteShader(shader);
  }

  @Override
  public int createProgram() {
    return GL33C.glCreateProgram();
  }

  @Override
  public void attachShader(int program, int shader) {
    GL33C.glAttachShader(program, shader);
  }

  @Override
  public void linkProgram(int program) {
    GL33C.glLinkProgram(program);
  }

  @Override
  public boolean isLinked(int program) {
    return GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) != 0;
  }

  @Override
  public String getProgramInfoLog(int program) {
    return GL33C.glGetProgramInfoLog(program);
  }

  @Override
  public void useProgram(int program) {
    GL33C.glUseProgram(program);
  }

  @Override
  public int getUniformLocation(int program, String name) {
    return GL33C.glGetUniformLocation(program, name);
  }

  @Override
  public void uniform1i(int location, int value) {
    GL33C.glUniform1i(location, value);
  }

  @Override
  public void uniform4iv(int location, int[] values) {
    GL33C.glUniform4iv(location, values);
  }

  @Override
  public void deleteProgram(int program) {
    GL33C.glDeleteProgram(program);
  }

  @Override
  public void viewport(int x, int y, int width, int height) {
    GL33C.glViewport(x, y, width, height);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    GL33C.glScissor(x, y, width, height);
  }

  @Override
  public void clearColor(float red, float green, float blue, float alpha) {
    GL33C.glClearColor(red, green, blue, alpha);
  }

  @Override
  public void clear(int mask) {
    GL33C.glClear(mask);
  }

  @Override
  public void blendFunc(int source, int destination) {
    GL33C.glBlendFunc(source, destination);
  }

  @Override
  public void drawElements(int mode, int count, int type, long offset) {
    GL33C.glDrawElements(mode, count, type, offset);
  }
}
