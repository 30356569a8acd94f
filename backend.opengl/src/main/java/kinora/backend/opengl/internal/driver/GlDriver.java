package kinora.backend.opengl.internal.driver;

import java.util.List;
import java.util.Locale;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.backend.gpu.internal.driver.DriverTexture;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.gpu.internal.driver.Program;
import kinora.backend.gpu.internal.driver.QuadIndices;
import kinora.backend.gpu.internal.driver.TexelRegion;
import kinora.engine.api.backend.Device;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.hosting.Closer;

/** The driver for OpenGL 3.3 and WebGL 2. */
public final class GlDriver implements GpuDriver {
  /** OpenGL has no word for a device that is not real, so these are known by their names. */
  private static final List<String> EMULATED =
      List.of(
          "llvmpipe",
          "softpipe",
          "swrast",
          "swiftshader",
          "software",
          "basic render",
          "gdi generic");

  private final Closer owner = new Closer();
  private final GlContext context;
  private final Gl gl;
  private final GlErrors errors;
  private final boolean validates;
  private final Device device;
  private final int maxImageSize;
  private final DataTextures data;
  private final GlTextures textures;
  private final GlPrograms programs;
  private final PixelBox screen = new PixelBox();
  private int constantsLocation;

  /**
   * Takes over a context, and closes it with itself or on a failure.
   *
   * @param validates whether to ask for errors after every frame
   */
  public GlDriver(GlContext context, boolean validates) {
    this.context = owner.add(context);
    this.validates = validates;
    gl = context.gl();
    errors = new GlErrors(context);
    try {
      context.enter();
      device = describe(context.renderer());
      maxImageSize = gl.getInteger(Gl.MAX_TEXTURE_SIZE);
      data = owner.add(new DataTextures(gl, errors, maxImageSize));
      textures = owner.add(new GlTextures(gl, errors));
      programs = owner.add(new GlPrograms(gl, errors));
      setFixedState();
      errors.check("start");
      context.leave();
    } catch (RuntimeException | LinkageError e) {
      throw owner.closeAfter(e);
    }
  }

  /** Describes the device of a renderer's name. */
  public static Device describe(String renderer) {
    boolean emulated = EMULATED.stream().anyMatch(renderer.toLowerCase(Locale.ROOT)::contains);
    return Device.of(renderer, emulated ? Device.Kind.EMULATED_GPU : Device.Kind.GPU);
  }

  @Override
  public Device device() {
    return device;
  }

  @Override
  public int maxImageSize() {
    return maxImageSize;
  }

  @Override
  public long maxDataBytes() {
    return (long) maxImageSize * DataTextures.ROW_BYTES;
  }

  @Override
  public void beginFrame(IntSource ints) {
    context.enter();
    data.send(ints);
  }

  @Override
  public DriverTexture createTexture(int width, int height, int pages, boolean drawable) {
    return textures.create(width, height, pages, drawable);
  }

  @Override
  public void retire(DriverTexture texture) {
    textures.delete(own(texture));
  }

  @Override
  public void stageTexels(IntSource texels) {
    textures.stage(texels);
  }

  @Override
  public void upload(DriverTexture texture, List<TexelRegion> regions) {
    textures.upload(own(texture), regions);
  }

  @Override
  public void copy(DriverTexture source, PixelBox area, DriverTexture destination) {
    textures.copy(own(source), area, own(destination));
  }

  @Override
  public void beginPass(DriverTexture target, int margin, boolean clears, int color) {
    gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, own(target).framebuffer());
    gl.viewport(-margin, -margin, target.width() + 2 * margin, target.height() + 2 * margin);
    if (clears) {
      gl.clearColor(channel(color, 16), channel(color, 8), channel(color, 0), channel(color, 24));
      gl.clear(Gl.COLOR_BUFFER_BIT);
    }
    gl.enable(Gl.SCISSOR_TEST);
  }

  @Override
  public void prepare(Program program, BlendState blend) {
    context.enter();
    programs.get(program);
    context.leave();
  }

  @Override
  public void retire(Program program) {
    programs.delete(program);
  }

  @Override
  public void use(Program program, BlendState blend) {
    GlPrograms.Linked linked = programs.get(program);
    gl.useProgram(linked.name());
    constantsLocation = linked.constants();
    gl.blendFunc(factor(blend.source), factor(blend.destination));
  }

  @Override
  public void bind(DriverTexture first, DriverTexture second) {
    bindUnit(GlPrograms.NEAREST, first);
    bindUnit(GlPrograms.LINEAR, first);
    bindUnit(GlPrograms.OTHER, second);
  }

  @Override
  public void bindSlots(DriverTexture[] images, int count) {
    for (int slot = 0; slot < count; slot++) {
      bindUnit(GlPrograms.FIRST_SLOT + slot, images[slot]);
    }
  }

  @Override
  public void draw(int quads, int[] constants, PixelBox scissor) {
    gl.scissor(scissor.left, scissor.top, scissor.width(), scissor.height());
    gl.uniform4iv(constantsLocation, constants);
    gl.drawElements(Gl.TRIANGLES, QuadIndices.PER_QUAD * quads, Gl.UNSIGNED_INT, 0);
  }

  @Override
  public void endPass() {
    gl.disable(Gl.SCISSOR_TEST);
  }

  @Override
  public void endFrame() {
    gl.flush();
    finishCalls("draw a frame");
  }

  @Override
  public void present(DriverTexture picture) {
    if (context.beginPresent(screen)) {
      context.enter();
      gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, own(picture).framebuffer());
      gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, 0);
      // A window counts its rows from the bottom.
      gl.blitFramebuffer(
          0,
          0,
          picture.width(),
          picture.height(),
          0,
          screen.bottom,
          screen.right,
          0,
          Gl.COLOR_BUFFER_BIT,
          Gl.NEAREST);
      context.endPresent();
      if (!validates) {
        errors.tolerateOthers();
      }
      finishCalls("present a frame");
    }
  }

  @Override
  public void read(DriverTexture picture, int[] pixels) {
    context.enter();
    gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, own(picture).framebuffer());
    gl.readPixels(picture.width(), picture.height(), pixels);
    errors.check("read a frame");
    context.leave();
  }

  @Override
  public void close() {
    try {
      context.enter();
    } catch (DeviceLostException e) { // Its objects have gone with it.
      context.close();
      return;
    }
    owner.close();
  }

  /** Sets what no frame changes. */
  private void setFixedState() {
    int vertices = gl.createVertexArray();
    int indices = gl.createBuffer();
    owner.add(() -> gl.deleteVertexArray(vertices));
    owner.add(() -> gl.deleteBuffer(indices));
    gl.bindVertexArray(vertices);
    gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, indices);
    var corners = new QuadIndices();
    errors.checkFilled(
        gl.bufferInts(Gl.ELEMENT_ARRAY_BUFFER, (long) Integer.BYTES * corners.size(), corners));
    gl.enable(Gl.BLEND);
    gl.disable(Gl.DITHER);
    for (int unit : new int[] {GlPrograms.NEAREST, GlPrograms.LINEAR, GlPrograms.OTHER}) {
      int sampler = gl.createSampler();
      owner.add(() -> gl.deleteSampler(sampler));
      int filter = unit == GlPrograms.LINEAR ? Gl.LINEAR : Gl.NEAREST;
      gl.samplerParameteri(sampler, Gl.TEXTURE_MIN_FILTER, filter);
      gl.samplerParameteri(sampler, Gl.TEXTURE_MAG_FILTER, filter);
      gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_S, Gl.CLAMP_TO_EDGE);
      gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_T, Gl.CLAMP_TO_EDGE);
      gl.bindSampler(unit, sampler);
    }
  }

  private void finishCalls(String action) {
    if (validates) {
      errors.check(action);
    } else {
      errors.checkLoss(action);
    }
    context.leave();
  }

  private void bindUnit(int unit, DriverTexture texture) {
    gl.activeTexture(Gl.TEXTURE0 + unit);
    gl.bindTexture(Gl.TEXTURE_2D_ARRAY, own(texture).name());
  }

  private static int factor(BlendState.Factor factor) {
    return switch (factor) {
      case ZERO -> Gl.ZERO;
      case ONE -> Gl.ONE;
      case DESTINATION -> Gl.DST_COLOR;
      case ONE_MINUS_SOURCE -> Gl.ONE_MINUS_SRC_COLOR;
      case ONE_MINUS_SOURCE_ALPHA -> Gl.ONE_MINUS_SRC_ALPHA;
      case ONE_MINUS_DESTINATION_ALPHA -> Gl.ONE_MINUS_DST_ALPHA;
    };
  }

  private static float channel(int argb, int shift) {
    return (argb >> shift & 0xFF) / 255f;
  }

  private static GlTexture own(DriverTexture texture) {
    return (GlTexture) texture;
  }
}
