package kinora.backend.vulkan.internal.render;

import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import kinora.backend.vulkan.internal.atlas.ResidentBitmaps;
import kinora.backend.vulkan.internal.atlas.Uploads;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceBuffer;
import kinora.backend.vulkan.internal.device.DeviceBuffer.Access;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.device.ShaderFeed;
import kinora.backend.vulkan.internal.pipeline.DescriptorSet;
import kinora.backend.vulkan.internal.pipeline.PipelineLayouts;
import kinora.backend.vulkan.internal.pipeline.Pipelines;
import kinora.backend.vulkan.internal.plan.DrawSchedule;
import kinora.backend.vulkan.internal.plan.IntList;
import kinora.backend.vulkan.internal.plan.Planner;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;

/** Draws lists into a texture on one device, with two frames in flight. */
public final class FrameDrawer {
  public final Gpu gpu;
  final Pipelines pipelines;
  private final PipelineLayouts layouts;
  private final Uploads uploads = new Uploads();
  private final ResidentBitmaps residents;
  private final DrawSchedule schedule;
  private final Planner planner;
  private final Encoder encoder;
  private final List<FrameInFlight> flights;
  private final CommandBuffer readback;
  private int nextFlight;
  private boolean transparent;
  private @Nullable DeviceTexture picture;

  FrameDrawer(Gpu gpu, Closer owner) {
    this.gpu = gpu;
    layouts = new PipelineLayouts(gpu, owner);
    pipelines = new Pipelines(layouts, owner);
    residents = owner.add(new ResidentBitmaps(gpu.settings(), uploads));
    schedule = owner.add(new DrawSchedule());
    planner = new Planner(residents, schedule, gpu.adapter().maxBufferBytes());
    encoder = new Encoder(layouts, pipelines, owner);
    flights = List.of(new FrameInFlight(owner), new FrameInFlight(owner));
    readback = new CommandBuffer(gpu, owner);
  }

  /** Returns the number of draw calls in the last frame. */
  public int drawCalls() {
    return encoder.drawCalls();
  }

  /** Returns the number of render passes and copies in the last frame. */
  public int steps() {
    return schedule.stepCount();
  }

  /** Returns the bytes of texels that the last frame sent to the device. */
  public long uploadedBytes() {
    return uploads.lastBytes();
  }

  /** Returns the last frame, or null if there has been none. */
  @Nullable DeviceTexture picture() {
    return picture;
  }

  /** Submits a frame without waiting for it. */
  void draw(DrawList list) {
    planner.plan(list);
    transparent = list.isTransparent();
    CommandBuffer commands = flights.get(nextFlight).begin();
    nextFlight = (nextFlight + 1) % flights.size();
    encoder.encode(schedule, commands);
    residents.retireUnused(commands);
    schedule.endFrame(commands);
    picture = schedule.frame.backing(layouts, commands).texture();
    commands.submit();
  }

  Image read(DeviceTexture frame) {
    int[] pixels = frame.read(gpu, readback);
    int leastAlpha = transparent ? 0 : 0xFF000000; // Two blends at a clip's edge can round to 254.
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] |= leastAlpha;
    }
    return Bitmap.toImage(frame.width, frame.height, pixels);
  }

  /** What one frame holds while the device draws it. */
  private final class FrameInFlight {
    private final CommandBuffer commands;
    private final ShaderFeed quads;
    private final ShaderFeed tiles;
    private final DeviceBuffer staging;
    private final DescriptorSet descriptors;

    FrameInFlight(Closer owner) {
      commands = new CommandBuffer(gpu, owner);
      quads = new ShaderFeed(gpu, owner, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
      tiles = new ShaderFeed(gpu, owner, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
      staging =
          owner.add(new DeviceBuffer(gpu, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Access.HOST_WRITES));
      descriptors = layouts.bufferSet(owner);
    }

    /** Waits for this flight's last frame, and starts the next by sending its data. */
    CommandBuffer begin() {
      commands.begin();
      send(0, quads, planner.quads.words);
      send(1, tiles, planner.quads.tiles);
      uploads.send(layouts, commands, staging);
      descriptors.bind(commands, 0);
      return commands;
    }

    private void send(int binding, ShaderFeed feed, IntList words) {
      if (feed.send(commands, words.array(), words.size())) {
        descriptors.set(binding, feed.buffer());
      }
    }
  }
}
