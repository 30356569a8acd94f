package kinora.engine.api.internal.record;

import java.lang.invoke.MethodHandles.Lookup;
import java.util.List;
import kinora.engine.api.internal.desktop.HandleRecordType;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import org.jspecify.annotations.Nullable;

/**
 * The one way in which components, data files and saves read and build a game's records. It is this
 * module's seam: another platform substitutes this class.
 */
public final class Records {
  private Records() {}

  public static boolean isRecord(Class<?> type) {
    return type.getSuperclass() == Record.class;
  }

  /** Returns a record class's fields in order, which takes no access to it. */
  public static List<RecordField> fields(Class<?> type) {
    return HandleRecordType.fieldsOf(type);
  }

  /** Returns the types that a sealed one permits, and none for any other. */
  public static List<Class<?>> permitted(Class<?> type) {
    return HandleRecordType.permittedBy(type);
  }

  /** Opens a record class that is public or that one of the lookups reaches, or returns null. */
  public static @Nullable RecordType open(Class<?> type, List<Lookup> lookups) {
    return HandleRecordType.open(type, lookups);
  }
}
