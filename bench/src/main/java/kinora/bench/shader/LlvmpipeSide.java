package kinora.bench.shader;

import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;
import static kinora.bench.shader.ShaderScene.PICTURE_SIZE;

import kinora.bench.draw.Side;
import kinora.bench.gpu.Pbuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * A shader's own text on Mesa's llvmpipe with one thread. It has its best case: one triangle, its
 * own texture filter, and no clearing, blending or reading back.
 */
final class LlvmpipeSide implements Side {
  private static final String HEAD =
      "#version 300 es\nprecision highp float;\nprecision highp int;\n";
  private static final String CORNERS =
      """
      out vec2 place;
      void main() {
        place = 2. * vec2(gl_VertexID & 1, gl_VertexID >> 1);
        gl_Position = vec4(2. * place - 1., 0, 1);
      }
      """;
  private static final String MAIN =
      "in vec2 place;\nout vec4 color;\nvoid main() { color = shade(place); }";

  private final int time;
  private int frame;

  LlvmpipeSide(ShaderScene scene) {
    useOneThread();
    Pbuffer.open(WIDTH, HEIGHT, 0, "EGL_MESA_device_software");
    GL.createCapabilities();
    int program = GL33.glCreateProgram();
    attach(program, GL33.GL_VERTEX_SHADER, CORNERS);
    attach(program, GL33.GL_FRAGMENT_SHADER, scene.source() + MAIN);
    GL33.glLinkProgram(program);
    GL33.glUseProgram(program);
    time = GL33.glGetUniformLocation(program, "time");
    GL33.glBindVertexArray(GL33.glGenVertexArrays());
    GL33.glBindTexture(GL33.GL_TEXTURE_2D, GL33.glGenTextures());
    GL33.glTexParameteri(GL33.GL_TEXTURE_2D, GL33.GL_TEXTURE_MIN_FILTER, GL33.GL_LINEAR);
    GL33.glTexParameteri(GL33.GL_TEXTURE_2D, GL33.GL_TEXTURE_WRAP_S, GL33.GL_CLAMP_TO_EDGE);
    GL33.glTexParameteri(GL33.GL_TEXTURE_2D, GL33.GL_TEXTURE_WRAP_T, GL33.GL_CLAMP_TO_EDGE);
    GL33.glTexImage2D(
        GL33.GL_TEXTURE_2D,
        0,
        GL33.GL_RGBA8,
        PICTURE_SIZE,
        PICTURE_SIZE,
        0,
        GL33.GL_BGRA,
        GL33.GL_UNSIGNED_BYTE,
        flipped(ShaderScene.picture(), PICTURE_SIZE));
  }

  @Override
  public void draw() {
    GL33.glUniform1f(time, ShaderScene.TIMES.get(frame));
    frame ^= 1;
    GL33.glDrawArrays(GL33.GL_TRIANGLES, 0, 3);
    GL33.glFinish();
  }

  @Override
  public int[] pixels() {
    int[] rows = new int[WIDTH * HEIGHT];
    GL33.glReadPixels(0, 0, WIDTH, HEIGHT, GL33.GL_BGRA, GL33.GL_UNSIGNED_BYTE, rows);
    return flipped(rows, WIDTH);
  }

  @Override
  public double tolerance() {
    return 0.75;
  }

  /** Mesa reads this from the environment, which Java has no way to set. */
  private static void useOneThread() {
    try (SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6");
        MemoryStack stack = MemoryStack.stackPush()) {
      long name = MemoryUtil.memAddress(stack.ASCII("LP_NUM_THREADS"));
      JNI.invokePPI(
          name, MemoryUtil.memAddress(stack.ASCII("1")), 1, libc.getFunctionAddress("setenv"));
    }
  }

  private static void attach(int program, int stage, String source) {
    int shader = GL33.glCreateShader(stage);
    GL33.glShaderSource(shader, HEAD + source);
    GL33.glCompileShader(shader);
    if (GL33.glGetShaderi(shader, GL33.GL_COMPILE_STATUS) == GL33.GL_FALSE) {
      throw new IllegalStateException(GL33.glGetShaderInfoLog(shader));
    }
    GL33.glAttachShader(program, shader);
  }

  private static int[] flipped(int[] rows, int width) {
    int[] result = new int[rows.length];
    for (int at = 0; at < rows.length; at += width) {
      System.arraycopy(rows, at, result, rows.length - width - at, width);
    }
    return result;
  }
}
