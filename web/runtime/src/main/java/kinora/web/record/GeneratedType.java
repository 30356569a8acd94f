package kinora.web.record;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Collectors;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.ecs.internal.store.RowCodec;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler knows of one record or sealed type. It generates a subclass for each, and of a
 * sealed type's it overrides only {@link #permitted}.
 */
public abstract class GeneratedType extends RowCodec implements RecordType {
  /** Returns the description of a class, or null. The compiler supplies the body. */
  static native @Nullable GeneratedType of(Class<?> type);

  public Class<?>[] permitted() {
    return new Class<?>[0];
  }

  protected abstract RecordField[] declaredFields();

  @Override
  public final List<RecordField> fields() {
    return List.of(declaredFields());
  }

  protected static RecordField field(String name, Class<?> type, Type genericType) {
    return new RecordField(name, type, genericType);
  }

  protected static Type parameterized(Class<?> raw, Type[] arguments) {
    return new Parameterized(raw, List.of(arguments));
  }

  protected static Type arrayOf(Type component) {
    return new ArrayOf(component);
  }

  /** Returns a wildcard or a type variable, of which the engine only ever shows the name. */
  protected static Type unknown(String name) {
    return new Unknown(name);
  }

  private record Parameterized(Class<?> raw, List<Type> arguments) implements ParameterizedType {
    @Override
    public Type[] getActualTypeArguments() {
      return arguments.toArray(new Type[0]);
    }

    @Override
    public Type getRawType() {
      return raw;
    }

    @Override
    public @Nullable Type getOwnerType() {
      return null;
    }

    @Override
    public String toString() {
      return arguments.stream()
          .map(Type::getTypeName)
          .collect(Collectors.joining(", ", raw.getName() + "<", ">"));
    }
  }

  private record ArrayOf(Type component) implements GenericArrayType {
    @Override
    public Type getGenericComponentType() {
      return component;
    }

    @Override
    public String toString() {
      return component.getTypeName() + "[]";
    }
  }

  private record Unknown(String name) implements Type {
    @Override
    public String toString() {
      return name;
    }
  }
}
