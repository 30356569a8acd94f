package kinora.engine.api.internal.platform;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record class that may be read and built. What the record's own code throws comes through. */
public interface RecordType {
  /** Returns the fields in the order of their declaration. */
  List<RecordField> fields();

  @Nullable Object get(Object record, int field);

  /** Calls the canonical constructor. */
  Record make(@Nullable Object[] values);
}
