package kinora.engine.assets.internal.library;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.font.FontDecoder;
import kinora.engine.assets.internal.font.Fonts;
import kinora.engine.assets.internal.image.ImageDecoder;
import kinora.engine.assets.internal.source.SearchPath;
import org.jspecify.annotations.Nullable;

/** A holder of cached values, and the game's view of its library. */
final class CacheScope implements HostInterfaces.OpenAssetScope {
  private static final AssetDecoder<String> TEXT = file -> file.text();
  static final AssetDecoder<Font> FONT = FontDecoder.INSTANCE;

  final AssetLibrary library;

  /** What this scope holds. It changes under the cache's lock. */
  final List<CacheEntry<?>> held = new ArrayList<>();

  private final @Nullable CacheScope parent;
  private final Set<CacheScope> children = new LinkedHashSet<>();
  private volatile boolean closed;
  private int loadsStarted;
  private int loadsDone;

  CacheScope(AssetLibrary library, @Nullable CacheScope parent) {
    this.library = library;
    this.parent = parent;
  }

  @Override
  public byte[] bytes(String path) {
    checkOpen();
    return library.cache.fallback.firstSound(path, true, SearchPath.Copy::read);
  }

  @Override
  public String text(String path) {
    return load(path, TEXT);
  }

  @Override
  public Image image(String path) {
    return load(path, ImageDecoder.INSTANCE);
  }

  @Override
  public Font font(String path) {
    return load(path, FONT);
  }

  @Override
  public Font defaultFont() {
    return Fonts.builtIn();
  }

  @Override
  public <T> T load(String path, AssetDecoder<T> decoder) {
    return load(new AssetCache.Key<>(path, decoder, true));
  }

  <T> T load(AssetCache.Key<T> key) {
    checkOpen();
    CacheEntry<T> entry = library.cache.get(key, this, null);
    entry.handedOut = true;
    entry.taken = true;
    return entry.value;
  }

  @Override
  public <T> AssetLoad<T> loadLater(String path, AssetDecoder<T> decoder) {
    return start(path, () -> load(path, decoder), value -> {});
  }

  @Override
  public AssetLoad<Image> imageLater(String path) {
    return loadLater(path, ImageDecoder.INSTANCE);
  }

  @Override
  public AssetLoad<Font> fontLater(String path) {
    return loadLater(path, FONT);
  }

  synchronized <T> PendingLoad<T> start(String path, Supplier<T> work, Consumer<T> arrival) {
    checkOpen();
    if (loadsDone == loadsStarted) {
      loadsDone = 0;
      loadsStarted = 0;
    }
    loadsStarted++;
    var load = new PendingLoad<>(this, path, work, arrival);
    library.start(load);
    return load;
  }

  synchronized void loadDone() {
    loadsDone++;
  }

  @Override
  public synchronized double progress() {
    return loadsStarted == 0 ? 1 : (double) loadsDone / loadsStarted;
  }

  @Override
  public boolean exists(String path) {
    checkOpen();
    return library.files.find(path, true, null) != null;
  }

  @Override
  public List<String> list(String folder) {
    checkOpen();
    return library.files.list(folder);
  }

  @Override
  public synchronized CacheScope child() {
    checkOpen();
    var child = new CacheScope(library, this);
    children.add(child);
    return child;
  }

  @Override
  public void close() {
    List<CacheScope> open;
    synchronized (this) {
      if (closed) {
        return;
      }
      closed = true;
      open = List.copyOf(children);
    }
    open.forEach(CacheScope::close);
    library.cache.release(this);
    if (parent == null) {
      library.rootClosed();
    } else {
      synchronized (parent) {
        parent.children.remove(this);
      }
    }
  }

  boolean isClosed() {
    return closed;
  }

  void checkOpen() {
    if (closed) {
      throw new IllegalStateException("This AssetScope is closed; load from one that is open");
    }
  }
}
