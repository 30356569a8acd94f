package kinora.engine.ecs.internal.store;

import java.lang.reflect.Array;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import org.jspecify.annotations.Nullable;

/** How a record is taken apart into columns and put together again. */
public final class ComponentLayout {
  /** A set of fields is a {@code long}. */
  private static final int MAX_FIELDS = Long.SIZE;

  public final Class<? extends Record> type;
  public final List<String> names;
  private final Class<?>[] fieldTypes;
  final int[] referenceFields;

  public final RowCodec codec;

  ComponentLayout(Class<? extends Record> type, RecordType record, EcsPlatform platform) {
    List<RecordField> fields = record.fields();
    if (fields.size() > MAX_FIELDS) {
      throw new IllegalArgumentException(
          "Component %s has %d fields, and the limit is %d; split it"
              .formatted(type.getName(), fields.size(), MAX_FIELDS));
    }
    this.type = type;
    names = fields.stream().map(RecordField::name).toList();
    fieldTypes = fields.stream().map(RecordField::type).toArray(Class<?>[]::new);
    referenceFields =
        IntStream.range(0, fieldTypes.length).filter(i -> !fieldTypes[i].isPrimitive()).toArray();
    codec = platform.codec(type, record);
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
    return referenceFields.length == 0 ? codec.read(newColumns(1), 0) : null;
  }

  /** Lets go of the objects that a row refers to. */
  void release(Object[] columns, int row) {
    for (int field : referenceFields) {
      ((@Nullable Object[]) columns[field])[row] = null;
    }
  }
}
