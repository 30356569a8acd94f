package kinora.engine.assets.internal.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.image.ImageDecoder;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.IoMessages;
import kinora.engine.assets.internal.source.SearchPath;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.Store.FileStamp;
import org.jspecify.annotations.Nullable;

/** One run of a decoder. It notes what the file refers to, and gives every failure one type. */
final class OpenFile<T> implements HostInterfaces.OpenAssetFile {
  private final AssetCache.Key<T> key;
  private final boolean withMods;
  private final SearchPath.Copy copy;
  private final CacheScope scope;
  private final @Nullable OpenFile<?> referrer;
  private final byte[] bytes;
  private final Map<CacheEntry<?>, Integer> references = new LinkedHashMap<>();

  private final List<FolderSearch> searches = new ArrayList<>();

  /** Its own searches, and those of the files that were decoded for it. */
  final List<FolderSearch> allSearches = new ArrayList<>();

  /** The files read so far for the outermost load, with their stamps from just before. */
  final Map<String, FileStamp> touched;

  /**
   * Reads one copy of a file, whose stamp must be among those {@code touched}.
   *
   * @param withMods whether mods may supply the files that it refers to
   */
  OpenFile(
      AssetCache.Key<T> key,
      SearchPath.Copy copy,
      boolean withMods,
      CacheScope scope,
      @Nullable OpenFile<?> referrer,
      Map<String, FileStamp> touched) {
    this.key = key;
    this.withMods = withMods;
    this.scope = scope;
    this.referrer = referrer;
    this.touched = touched;
    this.copy = copy;
    bytes = copy.read();
  }

  static void checkChain(AssetCache.Key<?> key, @Nullable OpenFile<?> referrer) {
    int depth = 1;
    for (OpenFile<?> file = referrer; file != null; file = file.referrer) {
      if (file.key.equals(key)) {
        throw new AssetException(key.path(), "its references lead back to it in a cycle");
      }
      if (++depth > SizeLimits.NESTING) {
        throw new AssetException(
            key.path(), "references nest past the limit of " + SizeLimits.NESTING);
      }
    }
  }

  /** Decodes the file into an entry that is not yet cached. */
  CacheEntry<T> decode() {
    FileStamp stamp = Objects.requireNonNull(touched.get(key.path()));
    try {
      T value = Objects.requireNonNull(key.decoder().decode(this), "the decoder returned null");
      return new CacheEntry<>(key, value, stamp, references, searches);
    } catch (AssetException e) {
      throw e.path().equals(path()) ? e : new AssetException(path(), "needs " + e.getMessage(), e);
    } catch (IOException | UncheckedIOException e) {
      throw new AssetException(path(), IoMessages.of(e), e);
    } catch (RuntimeException e) {
      throw new AssetException(path(), Objects.requireNonNullElse(e.getMessage(), e.toString()), e);
    } catch (StackOverflowError e) {
      throw new AssetException(path(), "it nests too deeply to decode; the limit is 256", e);
    } catch (OutOfMemoryError e) {
      throw new AssetException(path(), "there is not enough memory to decode it; raise -Xmx", e);
    }
  }

  @Override
  public String path() {
    return key.path();
  }

  @Override
  public boolean isInMod() {
    return copy.inMod();
  }

  @Override
  public List<String> filesIn(String folder, Predicate<String> name) {
    SearchPath files = scope.library.files;
    boolean mods = withMods;
    return search(() -> files.namesIn(folder, mods, name));
  }

  @Override
  public List<String> nearestFiles(String ending) {
    SearchPath files = scope.library.files;
    SearchPath.Copy from = copy;
    return search(() -> files.nearest(from, ending));
  }

  /** The search is kept with the value, so it must not hold this object and its bytes. */
  private List<String> search(Supplier<List<String>> query) {
    var search = new FolderSearch(query, query.get());
    searches.add(search);
    for (OpenFile<?> file = this; file != null; file = file.referrer) {
      file.allSearches.add(search);
    }
    return search.found();
  }

  @Override
  public byte[] bytes() {
    return bytes;
  }

  @Override
  public String text() {
    String text;
    try {
      text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new AssetException(
          path(),
          WantedFile.TEXT.fault(this, "the text is not UTF-8; save it in that encoding"),
          e);
    }
    if (text.indexOf('\0') >= 0) {
      throw new AssetException(
          path(),
          WantedFile.TEXT.fault(this, "the text has zero bytes, as UTF-16 does; save it as UTF-8"));
    }
    return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
        .replace("\r\n", "\n")
        .replace('\r', '\n');
  }

  @Override
  public String resolve(String reference) {
    return AssetPaths.resolve(path(), reference);
  }

  @Override
  public <R> R load(String reference, AssetDecoder<R> decoder) {
    var referred = new AssetCache.Key<>(resolve(reference), decoder, withMods);
    CacheEntry<R> entry = scope.library.cache.get(referred, scope, this);
    references.putIfAbsent(entry, entry.revision.get());
    return entry.value;
  }

  @Override
  public Image image(String reference) {
    return load(reference, ImageDecoder.INSTANCE);
  }

  @Override
  public Font font(String reference) {
    return load(reference, CacheScope.FONT);
  }

  @Override
  public Font defaultFont() {
    return scope.defaultFont();
  }

  @Override
  public void warn(String message) {
    System.getLogger("kinora.assets").log(Level.WARNING, () -> path() + ": " + message);
  }
}
