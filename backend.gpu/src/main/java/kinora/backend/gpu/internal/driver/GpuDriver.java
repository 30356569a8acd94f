package kinora.backend.gpu.internal.driver;

import java.util.List;
import kinora.engine.api.backend.Device;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.shader.internal.code.ShaderLimits;

/**
 * One graphics API on one device. It carries out what the shared layer has planned, and decides
 * nothing about the picture.
 *
 * <p>Texels are premultiplied {@code 0xAARRGGBB}, and row 0 of a texture is its top one, at the low
 * end of a shader's y. Any call may throw {@link DeviceLostException}. After any exception the
 * driver is only closed, unless it came from {@link #prepare} and is no loss.
 */
public interface GpuDriver extends AutoCloseable {
  /** The ints that each draw gives its shaders, as {@code common.glsl} lays them out. */
  int CONSTANTS = 16;

  /** The most textures that a game's program samples, as {@code shaded.frag} declares them. */
  int SLOTS = ShaderLimits.SAMPLERS;

  Device device();

  /** Returns the most texels along a side of a texture. */
  int maxImageSize();

  /** Returns the most bytes of a frame's data. */
  long maxDataBytes();

  /** Compiles a program between frames, so that no later one stalls. */
  void prepare(Program program, BlendState blend);

  /** Frees a game's program, once the device has finished with it. It can be prepared again. */
  void retire(Program program);

  /** Does the waiting for the device that {@link #beginFrame} would, so that it is timed apart. */
  default void awaitFrame() {}

  /** Starts a frame, whose shaders read these ints. The calls up to {@link #endFrame} are its. */
  void beginFrame(IntSource data);

  /** Makes an array of pages with undefined texels, which can be drawn to if it has one. */
  DriverTexture createTexture(int width, int height, int pages, boolean drawable);

  /** Frees a texture, once the device has finished with it. */
  void retire(DriverTexture texture);

  /** Takes the texels of all this frame's uploads. It is called once in each frame. */
  void stageTexels(IntSource texels);

  void upload(DriverTexture texture, List<TexelRegion> regions);

  /** Copies an area of each of one texture's pages to the top left corner of another's. */
  void copy(DriverTexture source, PixelBox area, DriverTexture destination);

  /** Comes before a pass, for each texture that it will sample. */
  default void willSample(DriverTexture texture) {}

  /**
   * Starts drawing to a texture, from what it holds or from a colour. No texture is made in a pass.
   *
   * @param margin the pixels by which the viewport overhangs the texture on each side
   */
  void beginPass(DriverTexture target, int margin, boolean clears, int clearColor);

  void use(Program program, BlendState blend);

  /** Gives the shaders {@code nearest} and {@code linear} from one texture, and {@code other}. */
  void bind(DriverTexture first, DriverTexture second);

  /** Gives a game's program its {@code image0} and on, from the first textures of an array. */
  void bindSlots(DriverTexture[] textures, int count);

  /** Draws the first quads of {@link QuadIndices}, with no vertex attribute. */
  void draw(int quads, int[] constants, PixelBox scissor);

  void endPass();

  /** Sends the frame to the device without waiting for it. */
  void endFrame();

  /** Shows a texture, stretched over the window, if there is one. */
  void present(DriverTexture picture);

  /** Waits for the device, and fills the start of an array with a drawable texture's rows. */
  void read(DriverTexture picture, int[] pixels);

  /** Frees all that it has made. */
  @Override
  void close();
}
