package kinora.backend.opengl.internal.driver;

import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.gpu.internal.driver.TexelRegion;

/**
 * The calls that OpenGL 3.3 and WebGL 2 have in common, on the current context. Those with no
 * comment are the specification's, with objects as numbers. The rest hide where the two differ: in
 * how memory is handed over, and in the order of a texel's bytes.
 */
public interface Gl {
  int NO_ERROR = 0;
  int OUT_OF_MEMORY = 0x505;
  int MAX_TEXTURE_SIZE = 0xD33;
  int BLEND = 0xBE2;
  int DITHER = 0xBD0;
  int SCISSOR_TEST = 0xC11;
  int ELEMENT_ARRAY_BUFFER = 0x8893;
  int PIXEL_UNPACK_BUFFER = 0x88EC;
  int TEXTURE0 = 0x84C0;
  int TEXTURE_2D = 0xDE1;
  int TEXTURE_2D_ARRAY = 0x8C1A;
  int TEXTURE_MIN_FILTER = 0x2801;
  int TEXTURE_MAG_FILTER = 0x2800;
  int TEXTURE_WRAP_S = 0x2802;
  int TEXTURE_WRAP_T = 0x2803;
  int NEAREST = 0x2600;
  int LINEAR = 0x2601;
  int CLAMP_TO_EDGE = 0x812F;
  int READ_FRAMEBUFFER = 0x8CA8;
  int DRAW_FRAMEBUFFER = 0x8CA9;
  int COLOR_ATTACHMENT0 = 0x8CE0;
  int COLOR_BUFFER_BIT = 0x4000;
  int VERTEX_SHADER = 0x8B31;
  int FRAGMENT_SHADER = 0x8B30;
  int ZERO = 0;
  int ONE = 1;
  int DST_COLOR = 0x306;
  int ONE_MINUS_SRC_COLOR = 0x301;
  int ONE_MINUS_SRC_ALPHA = 0x303;
  int ONE_MINUS_DST_ALPHA = 0x305;
  int TRIANGLES = 0x4;
  int UNSIGNED_INT = 0x1405;

  /** Returns whether shaders must be GLSL ES 3.00, and not GLSL 3.30. */
  boolean isEs();

  /**
   * Gives the bound buffer new memory of some bytes, which starts with the ints as they are.
   *
   * @return false if it is known not to hold them
   */
  boolean bufferInts(int target, long bytes, IntSource ints);

  /**
   * Fills the bound unpack buffer with {@code 0xAARRGGBB} texels, for {@link #uploadTexels}, as
   * {@link #bufferInts} does.
   */
  boolean bufferTexels(IntSource texels);

  /** Gives the bound array texture undefined RGBA8 pages. No unpack buffer is bound. */
  void allocatePages(int width, int height, int pages);

  /** Copies a region from the unpack buffer to the bound array texture. */
  void uploadTexels(TexelRegion region);

  /** Gives the bound 2D texture undefined RGBA32UI texels. No unpack buffer is bound. */
  void allocateWords(int width, int height);

  /** Copies rows from the start of the unpack buffer to the bound 2D texture. */
  void uploadWords(int width, int rows);

  /** Copies the read framebuffer's rows, from row 0, as {@code 0xAARRGGBB}. */
  void readPixels(int width, int height, int[] pixels);

  int getError();

  int getInteger(int name);

  void enable(int feature);

  void disable(int feature);

  void flush();

  int createBuffer();

  void bindBuffer(int target, int buffer);

  void deleteBuffer(int buffer);

  int createVertexArray();

  void bindVertexArray(int array);

  void deleteVertexArray(int array);

  int createTexture();

  void activeTexture(int unit);

  void bindTexture(int target, int texture);

  void texParameteri(int target, int name, int value);

  void copyTexSubImage3D(
      int target, int level, int toX, int toY, int toPage, int x, int y, int width, int height);

  void deleteTexture(int texture);

  int createSampler();

  void samplerParameteri(int sampler, int name, int value);

  void bindSampler(int unit, int sampler);

  void deleteSampler(int sampler);

  int createFramebuffer();

  void bindFramebuffer(int target, int framebuffer);

  void framebufferTextureLayer(int target, int attachment, int texture, int level, int page);

  void blitFramebuffer(
      int x0, int y0, int x1, int y1, int toX0, int toY0, int toX1, int toY1, int mask, int filter);

  void deleteFramebuffer(int framebuffer);

  int createShader(int stage);

  void shaderSource(int shader, String source);

  void compileShader(int shader);

  String getShaderInfoLog(int shader);

  void deleteShader(int shader);

  int createProgram();

  void attachShader(int program, int shader);

  void linkProgram(int program);

  boolean isLinked(int program);

  String getProgramInfoLog(int program);

  void useProgram(int program);

  int getUniformLocation(int program, String name);

  void uniform1i(int location, int value);

  void uniform4iv(int location, int[] values);

  void deleteProgram(int program);

  void viewport(int x, int y, int width, int height);

  void scissor(int x, int y, int width, int height);

  void clearColor(float red, float green, float blue, float alpha);

  void clear(int mask);

  void blendFunc(int source, int destination);

  void drawElements(int mode, int count, int type, long offset);
}
