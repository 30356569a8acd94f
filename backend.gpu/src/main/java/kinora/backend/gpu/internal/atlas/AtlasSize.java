package kinora.backend.gpu.internal.atlas;

import kinora.engine.api.internal.drawlist.QuadTable;

/**
 * The shape of an atlas.
 *
 * @param side the texels along a side of a page
 * @param pages the most pages in one atlas
 */
public record AtlasSize(int side, int pages) {
  public static final AtlasSize USUAL = new AtlasSize(QuadTable.ATLAS_SIDE, 16);
}
