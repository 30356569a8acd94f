package kinora.engine.ecs.entity;

import java.util.List;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.record.Records;

/**
 * One or more fields of a component, to tween, to mute or to write only at birth.
 *
 * @param component the record that declares them
 * @param names the fields' names
 */
public record Fields(Class<? extends Record> component, List<String> names) {
  /**
   * Checks the names.
   *
   * @throws IllegalArgumentException if there is none, or the record lacks one
   */
  public Fields {
    names = List.copyOf(names);
    List<String> known = namesOf(component);
    if (names.isEmpty()) {
      throw new IllegalArgumentException(
          "No field of " + component.getSimpleName() + " is named; it has " + known);
    }
    for (String name : names) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException(
            component.getSimpleName() + " has no field '" + name + "'; it has " + known);
      }
    }
  }

  /** The named fields of a component, or all of them if none is named. */
  public static Fields of(Class<? extends Record> component, String... names) {
    return new Fields(component, names.length == 0 ? namesOf(component) : List.of(names));
  }

  private static List<String> namesOf(Class<? extends Record> component) {
    return Records.fields(component).stream().map(RecordField::name).toList();
  }

  @Override
  public String toString() {
    return component.getSimpleName() + "." + String.join("+", names);
  }
}
