package kinora.engine.assets.data;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.data.Toml;
import kinora.engine.assets.internal.record.RecordBinder;
import org.jspecify.annotations.Nullable;

/**
 * Decoders of JSON and TOML files into a game's own records.
 *
 * <pre>{@code
 * record Enemy(String name, int health, Optional<Double> speed) {}
 *
 * Enemy bat = assets.load("bat.toml", Data.toml(Enemy.class, MethodHandles.lookup()));
 * }</pre>
 *
 * <p>A component may be a {@code boolean}, a number, a {@code char}, a {@code String}, an enum, a
 * {@code Color}, a record, or an array, {@code List}, {@code Set}, {@code Map} or {@code Optional}
 * of these. A map's keys are strings, characters, enums or whole numbers. Collections are
 * unmodifiable and keep the file's order. Names match whatever their letter case, hyphens and
 * underscores. A component may also be a sealed interface of records; the field {@code is} then
 * names the record.
 *
 * <p>Only an {@code Optional} may be left out. A missing, unknown or repeated field, a value of the
 * wrong kind and an exception from a record's constructor each fail the load, giving the file, the
 * line and the field.
 */
public final class Data {
  private Data() {}

  /**
   * Returns a decoder of a JSON object. Decoders of one record are equal, so they share the cache.
   *
   * @param lookup the game's own {@code MethodHandles.lookup()}, with which its records are made
   */
  public static <T extends Record> AssetDecoder<T> json(
      Class<T> type, MethodHandles.Lookup lookup) {
    return new Decoder<>(type, false, lookup);
  }

  /** Returns a decoder of a TOML file, as {@link #json} does of JSON. Dates are read as text. */
  public static <T extends Record> AssetDecoder<T> toml(
      Class<T> type, MethodHandles.Lookup lookup) {
    return new Decoder<>(type, true, lookup);
  }

  private record Decoder<T>(Class<T> type, boolean toml, MethodHandles.Lookup lookup)
      implements AssetDecoder<T> {
    @Override
    public T decode(AssetFile file) throws IOException {
      return (toml ? WantedFile.TOML : WantedFile.JSON).read(file, this::read);
    }

    private T read(AssetFile file) throws IOException {
      DataValue root = toml ? Toml.read(file.text()) : Json.read(file.text(), Json.Kind.DATA);
      return type.cast(new RecordBinder(lookup).bind(root, type));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Decoder<?> that && type.equals(that.type) && toml == that.toml;
    }

    @Override
    public int hashCode() {
      return type.hashCode();
    }
  }
}
