package kinora.engine.ecs.internal.desktop;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.desktop.HandleRecordType;
import kinora.engine.ecs.internal.store.ColumnCells;
import kinora.engine.ecs.internal.store.RowCodec;

/** Composes a record's handles with array accesses, and makes a {@link RecordCodec} of them. */
final class RecordCodecs {
  /** A codec whose handles can be composed further. */
  abstract static class Composable extends RowCodec {
    /** {@code (Object[] columns, int row) -> Record}. */
    abstract MethodHandle reader();

    /** {@code (Object[] columns, int row, Record) -> void}. */
    abstract MethodHandle writer();
  }

  private RecordCodecs() {}

  static RowCodec of(Class<?> type, HandleRecordType record) {
    int count = record.fields().size();
    MethodType writing = methodType(void.class, Object[].class, int.class, type);
    MethodType matching = writing.changeReturnType(boolean.class);
    MethodHandle read = record.constructor();
    MethodHandle write = MethodHandles.empty(writing);
    MethodHandle match = always(true, matching);
    int[] repeated = new int[2 * count];
    for (int i = count - 1; i >= 0; i--) {
      Class<?> field = record.fields().get(i).type();
      Class<?> element = field.isPrimitive() ? field : Object.class;
      Class<?> array = element.arrayType();
      MethodHandle accessor = record.getters().get(i).asType(methodType(element, type));
      MethodHandle column =
          MethodHandles.insertArguments(MethodHandles.arrayElementGetter(Object[].class), 1, i)
              .asType(methodType(array, Object[].class));
      MethodHandle load =
          MethodHandles.filterArguments(MethodHandles.arrayElementGetter(array), 0, column);
      MethodHandle save =
          MethodHandles.filterArguments(
              MethodHandles.arrayElementSetter(array), 0, column, null, accessor);
      MethodHandle same =
          MethodHandles.collectArguments(
              MethodHandles.filterArguments(equality(element), 1, accessor), 0, load);
      read =
          MethodHandles.collectArguments(read, i, load.asType(load.type().changeReturnType(field)));
      write = MethodHandles.foldArguments(write, save);
      match = MethodHandles.guardWithTest(same, match, always(false, matching));
      repeated[2 * i + 1] = 1;
    }
    MethodHandle reader =
        MethodHandles.permuteArguments(read, methodType(type, Object[].class, int.class), repeated)
            .asType(methodType(Record.class, Object[].class, int.class));
    MethodHandle writer = write.asType(writing.changeParameterType(2, Record.class));
    MethodHandle matcher = match.asType(matching.changeParameterType(2, Record.class));
    return HiddenClasses.copy("RecordCodec", RowCodec.class, List.of(reader, writer, matcher));
  }

  private static MethodHandle always(boolean result, MethodType type) {
    return MethodHandles.dropArguments(
        MethodHandles.constant(boolean.class, result), 0, type.parameterList());
  }

  /** Equality as a record has it, where NaN equals itself. */
  private static MethodHandle equality(Class<?> element) {
    if (!element.isPrimitive()) {
      return HiddenClasses.method(Objects.class, "equals", element, element);
    }
    Class<?> wide = element == float.class || element == double.class ? double.class : long.class;
    return MethodHandles.explicitCastArguments(
        HiddenClasses.method(ColumnCells.class, "same", wide, wide),
        methodType(boolean.class, element, element));
  }
}
