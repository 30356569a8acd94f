package kinora.conformance.shader;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.opengl.GL33C.*;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;

/** Draws a source through the driver's own compiler, with no part of Kinora's. */
final class MesaGlsl implements AutoCloseable {
  private static final String HEAD =
      "#version 300 es\nprecision highp float;\nprecision highp int;\n";
  private static final String CORNERS =
      "void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1., 0, 1); }";

  /** A context is current on one thread, and the engine's may be on the caller's. */
  private final ExecutorService thread = Executors.newSingleThreadExecutor();

  private final int width;
  private final int height;
  private long display;
  private long context;

  /** Needs LWJGL's OpenGL to be loaded, as the backend leaves it. */
  MesaGlsl(int width, int height) {
    this.width = width;
    this.height = height;
    assumeTrue(CompletableFuture.supplyAsync(this::open, thread).join(), "EGL has no device");
  }

  private boolean open() {
    PointerBuffer device = PointerBuffer.allocateDirect(1);
    EXTDeviceEnumeration.eglQueryDevicesEXT(device, BufferUtils.createIntBuffer(1));
    display =
        EXTPlatformBase.eglGetPlatformDisplayEXT(
            EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device.get(0), (int[]) null);
    if (!eglInitialize(display, new int[1], new int[1]) || !eglBindAPI(EGL_OPENGL_API)) {
      return false;
    }
    int[] version = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    PointerBuffer config = PointerBuffer.allocateDirect(1);
    int[] wanted = {
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE
    };
    eglChooseConfig(display, wanted, config, new int[1]);
    context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
    GL.createCapabilities();
    glBindVertexArray(glGenVertexArrays());
    glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
    int target = glGenRenderbuffers();
    glBindRenderbuffer(GL_RENDERBUFFER, target);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    glViewport(0, 0, width, height);
    glClearColor(0, 0, 0, 1);
    return true;
  }

  /** Returns the rows, the top one first, having let the caller set the program's uniforms. */
  int[] draw(String source, IntConsumer uniforms) {
    return CompletableFuture.supplyAsync(() -> drawHere(source, uniforms), thread).join();
  }

  private int[] drawHere(String source, IntConsumer uniforms) {
    String main =
        "\nout vec4 pixelColor;\nvoid main() { pixelColor = shade(gl_FragCoord.xy / vec2(%d, %d)); }"
            .formatted(width, height);
    int program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, CORNERS);
    attach(program, GL_FRAGMENT_SHADER, source + main);
    glLinkProgram(program);
    glUseProgram(program);
    uniforms.accept(program);
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDeleteProgram(program);
    int[] upwards = new int[width * height];
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, upwards);
    int[] rows = new int[upwards.length];
    for (int y = 0; y < height; y++) {
      System.arraycopy(upwards, y * width, rows, (height - 1 - y) * width, width);
    }
    return rows;
  }

  private static void attach(int program, int stage, String source) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, HEAD + source);
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw new AssertionError(glGetShaderInfoLog(shader) + source);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }

  @Override
  public void close() {
    Runnable release =
        () -> {
          eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
          eglDestroyContext(display, context);
          GL.setCapabilities(null);
        };
    CompletableFuture.runAsync(release, thread).join();
    thread.shutdown();
  }
}
