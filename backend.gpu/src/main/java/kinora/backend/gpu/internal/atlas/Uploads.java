package kinora.backend.gpu.internal.atlas;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.gpu.internal.driver.TexelRegion;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Bitmap;

/**
 * The texels that must reach the device before the frame that is being planned is drawn. They are
 * staged with that frame, so a change to a bitmap never reaches an earlier one.
 */
public final class Uploads implements IntSource {
  private final List<Piece> pieces = new ArrayList<>();
  private final Map<RenderTexture, List<TexelRegion>> bySheet = new HashMap<>();
  private long bytes;
  private long lastBytes;

  private record Piece(Bitmap bitmap, int x, int y, int width, int height) {}

  void add(Bitmap bitmap, AtlasPlace place, int x, int y, int width, int height) {
    pieces.add(new Piece(bitmap, x, y, width, height));
    bySheet
        .computeIfAbsent(place.sheet(), sheet -> new ArrayList<>())
        .add(new TexelRegion(place.page(), place.x() + x, place.y() + y, width, height, bytes));
    bytes += (long) Integer.BYTES * width * height;
  }

  /** Returns the bytes that were last sent. */
  public long lastBytes() {
    return lastBytes;
  }

  /** Hands the texels to a driver, and forgets them. */
  public void send(GpuDriver driver) {
    lastBytes = bytes;
    driver.stageTexels(this);
    if (bytes > 0) {
      bySheet.forEach((sheet, regions) -> driver.upload(sheet.on(driver), regions));
      bySheet.clear();
      pieces.clear();
      bytes = 0;
    }
  }

  @Override
  public int size() {
    if (bytes / Integer.BYTES > Integer.MAX_VALUE) {
      throw new BackendException(
          "a frame's new images take over 8 GiB; use fewer or smaller images");
    }
    return (int) (bytes / Integer.BYTES);
  }

  @Override
  public void writeTo(IntBuffer buffer) {
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      for (int y = piece.y; y < piece.y + piece.height; y++) {
        buffer.put(piece.bitmap.pixels(), y * piece.bitmap.width() + piece.x, piece.width);
      }
    }
  }
}
