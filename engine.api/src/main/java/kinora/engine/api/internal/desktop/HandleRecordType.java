package kinora.engine.api.internal.desktop;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import org.jspecify.annotations.Nullable;

/** A record class through reflection and method handles, which other desktop code may compose. */
public record HandleRecordType(
    List<RecordField> fields, MethodHandle constructor, List<MethodHandle> getters)
    implements RecordType {
  private static final ClassValue<List<RecordField>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<RecordField> computeValue(Class<?> type) {
          return Arrays.stream(type.getRecordComponents())
              .map(each -> new RecordField(each.getName(), each.getType(), each.getGenericType()))
              .toList();
        }
      };

  public static List<RecordField> fieldsOf(Class<?> type) {
    return FIELDS.get(type);
  }

  public static List<Class<?>> permittedBy(Class<?> type) {
    return type.isSealed() ? List.of(type.getPermittedSubclasses()) : List.of();
  }

  public static @Nullable RecordType open(Class<?> type, List<Lookup> lookups) {
    List<Lookup> all = new ArrayList<>(lookups);
    all.add(MethodHandles.publicLookup());
    for (Lookup lookup : all) {
      try {
        return through(widened(lookup, type), type);
      } catch (ReflectiveOperationException refused) {
        // The next may be allowed.
      }
    }
    return null;
  }

  /** A module's lookup reaches its private records too, and those of packages opened to it. */
  private static Lookup widened(Lookup lookup, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(type, lookup);
    } catch (IllegalAccessException closed) {
      return lookup;
    }
  }

  private static RecordType through(Lookup lookup, Class<?> type)
      throws ReflectiveOperationException {
    List<MethodHandle> getters = new ArrayList<>();
    List<Class<?>> types = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      getters.add(lookup.unreflect(component.getAccessor()));
      types.add(component.getType());
    }
    MethodHandle constructor = lookup.findConstructor(type, methodType(void.class, types));
    return new HandleRecordType(fieldsOf(type), constructor.asFixedArity(), getters);
  }

  @Override
  public @Nullable Object get(Object record, int field) {
    try {
      return getters.get(field).invoke(record);
    } catch (Throwable thrown) {
      throw Throwables.unchanged(thrown);
    }
  }

  @Override
  public Record make(@Nullable Object[] values) {
    try {
      return (Record) constructor.invokeWithArguments(values);
    } catch (Throwable thrown) {
      throw Throwables.unchanged(thrown);
    }
  }
}
