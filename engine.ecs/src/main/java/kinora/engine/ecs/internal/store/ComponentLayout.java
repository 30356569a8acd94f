package kinora.engine.ecs.internal.store;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a record is taken apart into columns and put together again. */
public final class ComponentLayout {
  /** A set of fields is a {@code long}. */
  private static final int MAX_FIELDS = Long.SIZE;

  public final Class<? extends Record> type;
  public final List<String> names;
  private final Class<?>[] fieldTypes;
  private final int[] referenceFields;

  /** {@code (Object[] columns, int row) -> Record}. */
  final MethodHandle reader;

  /** {@code (Object[] columns, int row, Record) -> void}. */
  final MethodHandle writer;

  final RowCodec codec;

  /** Fails unless {@code lookup} can reach the record's constructor and accessors. */
  ComponentLayout(Class<? extends Record> type, Lookup lookup) throws ReflectiveOperationException {
    RecordComponent[] fields = type.getRecordComponents();
    if (fields == null) {
      throw new IllegalArgumentException(type.getName() + " is not a record; name a record class");
    }
    if (fields.length > MAX_FIELDS) {
      throw new IllegalArgumentException(
          "Component %s has %d fields, and the limit is %d; split it"
              .formatted(type.getName(), fields.length, MAX_FIELDS));
    }
    this.type = type;
    names = Arrays.stream(fields).map(RecordComponent::getName).toList();
    fieldTypes = Arrays.stream(fields).map(RecordComponent::getType).toArray(Class<?>[]::new);

    MethodType writing = methodType(void.class, Object[].class, int.class, type);
    MethodType matching = writing.changeReturnType(boolean.class);
    MethodHandle read = lookup.findConstructor(type, methodType(void.class, fieldTypes));
    MethodHandle write = MethodHandles.empty(writing);
    MethodHandle match = always(true, matching);
    List<Integer> references = new ArrayList<>();
    int[] repeated = new int[2 * fields.length];
    for (int i = fields.length - 1; i >= 0; i--) {
      Class<?> element = arrayType(i).getComponentType();
      MethodHandle accessor =
          lookup
              .findVirtual(type, names.get(i), methodType(fieldTypes[i]))
              .asType(methodType(element, type));
      MethodHandle column =
          MethodHandles.insertArguments(MethodHandles.arrayElementGetter(Object[].class), 1, i)
              .asType(methodType(arrayType(i), Object[].class));
      MethodHandle load =
          MethodHandles.filterArguments(MethodHandles.arrayElementGetter(arrayType(i)), 0, column);
      MethodHandle save =
          MethodHandles.filterArguments(
              MethodHandles.arrayElementSetter(arrayType(i)), 0, column, null, accessor);
      MethodHandle same =
          MethodHandles.collectArguments(
              MethodHandles.filterArguments(equality(element), 1, accessor), 0, load);
      read =
          MethodHandles.collectArguments(
              read, i, load.asType(load.type().changeReturnType(fieldTypes[i])));
      write = MethodHandles.foldArguments(write, save);
      match = MethodHandles.guardWithTest(same, match, always(false, matching));
      repeated[2 * i + 1] = 1;
      if (!element.isPrimitive()) {
        references.add(i);
      }
    }
    referenceFields = references.stream().mapToInt(Integer::intValue).toArray();
    reader =
        MethodHandles.permuteArguments(read, methodType(type, Object[].class, int.class), repeated)
            .asType(methodType(Record.class, Object[].class, int.class));
    writer = write.asType(writing.changeParameterType(2, Record.class));
    MethodHandle matcher = match.asType(matching.changeParameterType(2, Record.class));
    codec = HiddenClasses.copy("RecordCodec", RowCodec.class, List.of(reader, writer, matcher));
  }

  private static MethodHandle always(boolean result, MethodType type) {
    return MethodHandles.dropArguments(
        MethodHandles.constant(boolean.class, result), 0, type.parameterList());
  }

  /** Equality as a record has it, where NaN equals itself. */
  private static MethodHandle equality(Class<?> element) throws ReflectiveOperationException {
    MethodType wanted = methodType(boolean.class, element, element);
    if (!element.isPrimitive()) {
      return MethodHandles.publicLookup().findStatic(Objects.class, "equals", wanted);
    }
    Class<?> wide = element == float.class || element == double.class ? double.class : long.class;
    return MethodHandles.explicitCastArguments(
        MethodHandles.lookup()
            .findStatic(ComponentLayout.class, "same", methodType(boolean.class, wide, wide)),
        wanted);
  }

  static boolean same(double a, double b) {
    return Double.doubleToLongBits(a) == Double.doubleToLongBits(b);
  }

  static boolean same(long a, long b) {
    return a == b;
  }

  /** The class of a field's column. */
  Class<?> arrayType(int field) {
    return fieldTypes[field].isPrimitive() ? fieldTypes[field].arrayType() : Object[].class;
  }

  public Class<?> fieldType(int field) {
    return fieldTypes[field];
  }

  public Object[] newColumns(int rows) {
    Object[] columns = new Object[fieldTypes.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = Array.newInstance(arrayType(i).getComponentType(), rows);
    }
    return columns;
  }

  /** The record whose fields are all zero, or null if one of them is a reference. */
  @Nullable Record zero() {
    return referenceFields.length == 0 ? read(newColumns(1), 0) : null;
  }

  public Record read(Object[] columns, int row) {
    return codec.read(columns, row);
  }

  public void write(Object[] columns, int row, Record value) {
    codec.write(columns, row, value);
  }

  /** Whether a row holds the fields of {@code value}. */
  public boolean matches(Object[] columns, int row, Record value) {
    return codec.matches(columns, row, value);
  }

  boolean hasReferences() {
    return referenceFields.length > 0;
  }

  /** Lets go of the objects that a row refers to. */
  void release(Object[] columns, int row) {
    for (int field : referenceFields) {
      ((@Nullable Object[]) columns[field])[row] = null;
    }
  }
}
