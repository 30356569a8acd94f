package kinora.backend.gpu.internal.driver;

/**
 * A rectangle of a texture's page that is to be uploaded.
 *
 * @param offset where its rows start among the staged texels, in bytes
 */
public record TexelRegion(int page, int x, int y, int width, int height, long offset) {}
