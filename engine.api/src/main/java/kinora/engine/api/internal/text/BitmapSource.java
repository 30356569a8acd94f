package kinora.engine.api.internal.text;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * One loaded bitmap font, which all the faces derived from it share. Unlike a font of outlines it
 * can be reloaded and freed, so it keeps the layouts that use it: in another font's cache they
 * would hold its pages for as long as that font lives.
 */
public final class BitmapSource {
  private volatile TextLayoutCache layouts = new TextLayoutCache();
  private @Nullable WeakReference<TextLayoutCache> mixed;
  private volatile int revision;

  /** Outdates every layout that was made with this font. Call it between frames. */
  public synchronized void changed() {
    revision++;
    layouts = new TextLayoutCache();
    mixed = null;
  }

  int revision() {
    return revision;
  }

  /** Returns the cache for texts that have no other bitmap font. */
  TextLayoutCache layouts() {
    return layouts;
  }

  /** Returns the cache for texts that have. It is held weakly, as the others may be freed first. */
  synchronized TextLayoutCache mixedLayouts() {
    TextLayoutCache cache = mixed == null ? null : mixed.get();
    if (cache == null) {
      cache = new TextLayoutCache();
      mixed = new WeakReference<>(cache);
    }
    return cache;
  }
}
