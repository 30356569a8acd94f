package kinora.engine.app.internal.language;

import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;

/**
 * A font that a strings file names.
 *
 * @param path from the root of the assets
 */
record NamedFont(String path, double scale) {
  Font load(AssetScope assets) {
    Font font = assets.font(path);
    return scale == 1 ? font : font.scaled(scale);
  }
}
