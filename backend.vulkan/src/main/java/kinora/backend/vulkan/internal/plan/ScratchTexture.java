package kinora.backend.vulkan.internal.plan;

import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.pipeline.RenderTexture;

/** A sheet for work within a frame. It grows to what is asked of it, and goes when long unused. */
final class ScratchTexture implements AutoCloseable {
  private static final int GRAIN = 256;
  private static final int PATIENCE = 120;

  private RenderTexture sheet = RenderTexture.drawable();
  private int idleFrames;

  RenderTexture sheet() {
    return sheet;
  }

  void require(int width, int height) {
    idleFrames = 0;
    sheet.resize(
        Math.max(sheet.width(), roundUp(width)), Math.max(sheet.height(), roundUp(height)), 1);
  }

  void endFrame(CommandBuffer commands) {
    if (sheet.width() >= GRAIN && ++idleFrames > PATIENCE) {
      commands.retire(sheet);
      sheet = RenderTexture.drawable();
    }
  }

  @Override
  public void close() {
    sheet.close();
  }

  private static int roundUp(int length) {
    return (length + GRAIN - 1) / GRAIN * GRAIN;
  }
}
