package kinora.engine.app.internal.storage;

import java.lang.invoke.MethodHandles;
import java.util.Map;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.TooLarge;
import kinora.engine.assets.internal.record.RecordBinder;
import kinora.engine.assets.internal.record.RecordWriter;
import org.jspecify.annotations.Nullable;

/** Takes records to a save's fields and back: the game's, and the engine's own such as bindings. */
final class SaveRecords {
  private final MethodHandles.Lookup[] lookups;
  private final RecordWriter writer;

  SaveRecords(MethodHandles.Lookup game) {
    lookups = new MethodHandles.Lookup[] {game, MethodHandles.lookup()};
    writer = new RecordWriter(lookups);
  }

  /** Copies a record, on the frame thread. */
  Map<String, @Nullable Object> write(Record value) throws TooLarge {
    return writer.write(value);
  }

  /** Makes a record, on any thread, or throws with the place in the fields that does not fit. */
  <T> T read(Map<?, ?> fields, Class<T> type) {
    return type.cast(new RecordBinder(lookups).bind(DataValue.plain(fields), type));
  }
}
