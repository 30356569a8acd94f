package kinora.backend.gpu.internal.atlas;

/**
 * Where a bitmap's texels lie on the device.
 *
 * @param giveBack frees the place for another bitmap
 */
public record AtlasPlace(RenderTexture sheet, int page, int x, int y, Runnable giveBack) {}
