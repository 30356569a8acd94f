package kinora.web.record;

import java.lang.invoke.MethodHandles.Lookup;
import java.util.List;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A compiled game has no access checks, so every record is open, whatever the lookups. */
@Replaces("kinora.engine.api.internal.record.Records")
final class BrowserRecords {
  private BrowserRecords() {}

  public static boolean isRecord(Class<?> type) {
    return type.getSuperclass() == Record.class;
  }

  public static List<RecordField> fields(Class<?> type) {
    return described(type).fields();
  }

  public static List<Class<?>> permitted(Class<?> type) {
    GeneratedType generated = GeneratedType.of(type);
    return generated == null ? List.of() : List.of(generated.permitted());
  }

  public static @Nullable RecordType open(Class<?> type, List<Lookup> lookups) {
    return described(type);
  }

  private static GeneratedType described(Class<?> type) {
    GeneratedType generated = GeneratedType.of(type);
    if (generated == null) {
      throw new IllegalArgumentException(
          type.getName() + " is the engine's own, and not for games");
    }
    return generated;
  }
}
