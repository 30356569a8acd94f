package kinora.backend.vulkan.internal.atlas;

import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceBuffer;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.ImageUse;
import kinora.backend.vulkan.internal.pipeline.PipelineLayouts;
import kinora.backend.vulkan.internal.pipeline.RenderTexture;
import kinora.engine.api.backend.Bitmap;
import org.lwjgl.vulkan.VkBufferImageCopy;

/**
 * The texels that must reach the device before the frame that is being planned is drawn. They are
 * copied to that frame's own buffer, and on from there by its own commands, so a change to a bitmap
 * never reaches an earlier frame.
 */
public final class Uploads {
  private final Map<RenderTexture, List<Upload>> bySheet = new HashMap<>();
  private long bytes;
  private long lastBytes;

  private record Upload(
      Bitmap bitmap, AtlasPlace place, int x, int y, int width, int height, long offset) {}

  void add(Bitmap bitmap, AtlasPlace place, int x, int y, int width, int height) {
    bySheet
        .computeIfAbsent(place.sheet(), sheet -> new ArrayList<>())
        .add(new Upload(bitmap, place, x, y, width, height, bytes));
    bytes += (long) Integer.BYTES * width * height;
  }

  /** Returns the bytes that were last sent. */
  public long lastBytes() {
    return lastBytes;
  }

  /** Records the copies, by way of an idle buffer, and forgets them. */
  public void send(PipelineLayouts layouts, CommandBuffer commands, DeviceBuffer staging) {
    staging.fit(bytes);
    lastBytes = bytes;
    if (bytes == 0) {
      return;
    }
    bySheet.forEach(
        (sheet, uploads) ->
            copy(uploads, sheet.backing(layouts, commands).texture(), commands, staging));
    staging.flush(bytes);
    bySheet.clear();
    bytes = 0;
  }

  private static void copy(
      List<Upload> uploads, DeviceTexture texture, CommandBuffer commands, DeviceBuffer staging) {
    try (VkBufferImageCopy.Buffer regions = VkBufferImageCopy.calloc(uploads.size())) {
      for (int i = 0; i < uploads.size(); i++) {
        Upload upload = uploads.get(i);
        Bitmap bitmap = upload.bitmap;
        IntBuffer rows = staging.ints(upload.offset, upload.width * upload.height);
        for (int y = upload.y; y < upload.y + upload.height; y++) {
          rows.put(bitmap.pixels(), y * bitmap.width() + upload.x, upload.width);
        }
        VkBufferImageCopy region = regions.get(i).bufferOffset(upload.offset);
        region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, upload.place.page(), 1);
        region.imageOffset().set(upload.place.x() + upload.x, upload.place.y() + upload.y, 0);
        region.imageExtent().set(upload.width, upload.height, 1);
      }
      texture.use(commands, ImageUse.COPIED_TO);
      vkCmdCopyBufferToImage(
          commands.buffer, staging.handle(), texture.image, ImageUse.COPIED_TO.layout, regions);
    }
  }
}
