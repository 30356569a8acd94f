package kinora.backend.vulkan.internal.render;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.backend.glfw.internal.window.GlfwSurface;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.driver.DriverTexture;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.gpu.internal.driver.Program;
import kinora.backend.gpu.internal.driver.QuadIndices;
import kinora.backend.gpu.internal.driver.TexelRegion;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceBuffer;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.device.ImageUse;
import kinora.backend.vulkan.internal.device.Instance;
import kinora.backend.vulkan.internal.device.ShaderFeed;
import kinora.backend.vulkan.internal.pipeline.DescriptorSet;
import kinora.backend.vulkan.internal.pipeline.PipelineLayouts;
import kinora.backend.vulkan.internal.pipeline.Pipelines;
import kinora.backend.vulkan.internal.pipeline.ShadedPipelines;
import kinora.backend.vulkan.internal.pipeline.VulkanTexture;
import kinora.engine.api.backend.Device;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;

/** All that Vulkan has opened, from the instance up, with two frames in flight. */
public final class VulkanDriver implements GpuDriver {
  public final Gpu gpu;

  private final Closer owner = new Closer();
  private final Set<VulkanTexture> textures = new LinkedHashSet<>();
  private final Instance instance;
  private final PipelineLayouts layouts;
  private final Pipelines pipelines;
  private final PassRecorder passes;
  private final ShaderFeed indices;
  private final CommandBuffer readback;
  private final DeviceBuffer readPixels;
  private final @Nullable Presenter presenter;
  private @Nullable ShadedPipelines shaded;
  private FrameInFlight frame;
  private FrameInFlight otherFrame;
  private boolean indicesSent;

  /** What one frame holds while the device draws it. */
  private record FrameInFlight(
      CommandBuffer commands, ShaderFeed data, DeviceBuffer texels, DescriptorSet descriptors) {}

  /** Opens a device that presents to a window, or with none one that needs no display. */
  public VulkanDriver(DeviceSettings settings, @Nullable GlfwSurface window) {
    try {
      PresentTarget screen = window == null ? null : new PresentTarget(window);
      instance = new Instance(settings, screen == null ? List.of() : screen.extensions(), owner);
      long surface = screen == null ? VK_NULL_HANDLE : screen.createSurface(instance.handle, owner);
      gpu = Gpu.open(instance, surface, owner);
      layouts = new PipelineLayouts(gpu, owner);
      pipelines = new Pipelines(layouts, owner);
      passes = new PassRecorder(layouts, owner);
      owner.add(() -> textures.forEach(VulkanTexture::close));
      indices = new ShaderFeed(gpu, owner, VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
      frame = newFlight();
      otherFrame = newFlight();
      readback = new CommandBuffer(gpu, owner);
      readPixels =
          owner.add(
              new DeviceBuffer(
                  gpu, VK_BUFFER_USAGE_TRANSFER_DST_BIT, DeviceBuffer.Access.HOST_READS));
      presenter = screen == null ? null : new Presenter(gpu, owner, surface, screen);
    } catch (RuntimeException | LinkageError e) {
      throw owner.closeAfter(e);
    }
  }

  @Override
  public Device device() {
    return gpu.adapter().describe();
  }

  @Override
  public int maxImageSize() {
    return gpu.adapter().maxImageSize();
  }

  @Override
  public long maxDataBytes() {
    return gpu.adapter().maxBufferBytes();
  }

  @Override
  public void awaitFrame() {
    otherFrame.commands.await();
  }

  @Override
  public void beginFrame(IntSource data) {
    FrameInFlight older = otherFrame;
    otherFrame = frame;
    frame = older;
    CommandBuffer commands = frame.commands;
    commands.begin();
    if (frame.data.send(commands, data)) {
      frame.descriptors.set(0, frame.data.buffer());
    }
    frame.descriptors.bind(commands, 0);
    if (!indicesSent) {
      indices.send(commands, new QuadIndices());
      indicesSent = true;
    }
    vkCmdBindIndexBuffer(commands.buffer, indices.buffer().handle(), 0, VK_INDEX_TYPE_UINT32);
  }

  @Override
  public DriverTexture createTexture(int width, int height, int pages, boolean drawable) {
    var texture = new VulkanTexture(layouts, width, height, pages, drawable);
    textures.add(texture);
    return texture;
  }

  @Override
  public void retire(DriverTexture texture) {
    textures.remove(own(texture));
    frame.commands.retire(own(texture));
    if (shaded != null) {
      shaded.slots.retire(texture, frame.commands);
    }
  }

  @Override
  public void stageTexels(IntSource texels) {
    frame.texels.write(texels);
  }

  @Override
  public void upload(DriverTexture texture, List<TexelRegion> regions) {
    own(texture).image.upload(frame.commands, frame.texels, regions);
  }

  @Override
  public void copy(DriverTexture source, PixelBox area, DriverTexture destination) {
    own(source).image.copyTo(frame.commands, area, own(destination).image);
  }

  @Override
  public void willSample(DriverTexture texture) {
    own(texture).image.use(frame.commands, ImageUse.SAMPLED);
  }

  @Override
  public void beginPass(DriverTexture target, int margin, boolean clears, int clearColor) {
    passes.begin(frame.commands, own(target), margin, clears, clearColor);
  }

  @Override
  public void prepare(Program program, BlendState blend) {
    pipeline(program, blend);
  }

  @Override
  public void retire(Program program) {
    shaded().retire(program, frame.commands);
  }

  @Override
  public void use(Program program, BlendState blend) {
    vkCmdBindPipeline(
        frame.commands.buffer, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline(program, blend));
  }

  @Override
  public void bind(DriverTexture first, DriverTexture second) {
    own(first).descriptors.bind(frame.commands, 1);
    own(second).descriptors.bind(frame.commands, 2);
  }

  @Override
  public void bindSlots(DriverTexture[] images, int count) {
    if (count > 0) {
      shaded().slots.bind(frame.commands, images, count);
    }
  }

  @Override
  public void draw(int quads, int[] constants, PixelBox scissor) {
    passes.draw(frame.commands, quads, constants, scissor);
  }

  @Override
  public void endPass() {
    vkCmdEndRenderPass(frame.commands.buffer);
  }

  @Override
  public void endFrame() {
    frame.commands.submit();
  }

  @Override
  public void present(DriverTexture picture) {
    if (presenter != null) {
      presenter.present(own(picture).image);
    }
    instance.throwMessages();
  }

  @Override
  public void read(DriverTexture picture, int[] pixels) {
    own(picture).image.read(readback, readPixels, pixels);
    instance.throwMessages();
  }

  @Override
  public void close() {
    gpu.waitIdle();
    owner.close();
  }

  private long pipeline(Program program, BlendState blend) {
    return program.isShaded() ? shaded().get(program) : pipelines.get(program, blend);
  }

  private ShadedPipelines shaded() {
    if (shaded == null) {
      shaded = new ShadedPipelines(layouts, pipelines, owner);
    }
    return shaded;
  }

  private FrameInFlight newFlight() {
    return new FrameInFlight(
        new CommandBuffer(gpu, owner),
        new ShaderFeed(gpu, owner, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT),
        owner.add(
            new DeviceBuffer(
                gpu, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, DeviceBuffer.Access.HOST_WRITES)),
        layouts.bufferSet(owner));
  }

  private static VulkanTexture own(DriverTexture texture) {
    return (VulkanTexture) texture;
  }
}
