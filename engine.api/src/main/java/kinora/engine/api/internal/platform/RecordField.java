package kinora.engine.api.internal.platform;

import java.lang.reflect.Type;

/** One component of a record class. */
public record RecordField(String name, Class<?> type, Type genericType) {}
