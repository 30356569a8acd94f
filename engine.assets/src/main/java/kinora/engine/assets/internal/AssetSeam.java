package kinora.engine.assets.internal;

import kinora.engine.assets.internal.desktop.DesktopAssets;
import kinora.engine.assets.internal.platform.AssetPlatform;

/** The one place that names this module's desktop part. A web build substitutes this class. */
public final class AssetSeam {
  public static final AssetPlatform PLATFORM = new DesktopAssets();

  private AssetSeam() {}
}
