package kinora.web.assets;

import kinora.engine.assets.internal.platform.AssetPlatform;
import kinora.web.link.Replaces;

/** Gives {@code engine.assets} the browser's side. */
@Replaces("kinora.engine.assets.internal.AssetSeam")
final class BrowserAssetSeam {
  public static final AssetPlatform PLATFORM = new BrowserAssets();

  private BrowserAssetSeam() {}
}
