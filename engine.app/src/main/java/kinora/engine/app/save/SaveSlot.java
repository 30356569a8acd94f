package kinora.engine.app.save;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kinora.engine.api.internal.record.Records;
import kinora.engine.app.internal.storage.SlotFiles;

/**
 * The name and the type of a save. It is immutable, so keep it in a constant.
 *
 * <p>A component of the record may be a {@code boolean}, a finite number, a {@code char}, a {@code
 * String}, an enum, a {@code Color}, a record, a sealed interface of records, or an array, {@code
 * List}, {@code Set}, {@code Map} or {@code Optional} of these. A map's keys are strings,
 * characters, enums or whole numbers.
 *
 * @param <T> the record that it holds
 */
public final class SaveSlot<T extends Record> {
  private final String name;
  private final Class<T> type;
  private final List<Consumer<Map<String, Object>>> migrations;

  private SaveSlot(String name, Class<T> type, List<Consumer<Map<String, Object>>> migrations) {
    if (!SlotFiles.isName(name)) {
      throw new IllegalArgumentException(
          "A slot's name is 1 to 64 of a-z, 0-9, - and _, and no device of Windows such as con, but is '%s'; keep a title that the player chose inside the record"
              .formatted(name));
    }
    if (!Records.isRecord(type)) {
      throw new IllegalArgumentException(
          "A slot holds a record, which " + type.getName() + " is not");
    }
    this.name = name;
    this.type = type;
    this.migrations = migrations;
  }

  /**
   * Returns a slot at version 1.
   *
   * @param name 1 to 64 lower-case letters, digits, hyphens and underscores
   */
  public static <T extends Record> SaveSlot<T> of(String name, Class<T> type) {
    return new SaveSlot<>(name, type, List.of());
  }

  /** Returns a slot with this type and these migrations, under another name. */
  public SaveSlot<T> withName(String name) {
    return new SaveSlot<>(name, type, migrations);
  }

  /**
   * Returns this slot at its next version. Adding an {@code Optional} component needs no migration.
   *
   * @param from the version that is migrated: 1 for the first migration, then 2, and so on
   * @param migration changes the saved fields in place. They are mutable maps and lists of String,
   *     Boolean and Number, with null for an empty Optional. Read a number with {@code longValue}
   *     or {@code doubleValue}.
   */
  public SaveSlot<T> withMigration(int from, Consumer<Map<String, Object>> migration) {
    if (from != version()) {
      throw new IllegalArgumentException(
          "The next migration of slot '%s' must be from version %s, but is from %s"
              .formatted(name, version(), from));
    }
    requireNonNull(migration, "migration");
    return new SaveSlot<>(
        name, type, Stream.concat(migrations.stream(), Stream.of(migration)).toList());
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the record's class. */
  public Class<T> type() {
    return type;
  }

  /** Returns the version that is written: one more than the number of migrations. */
  public int version() {
    return migrations.size() + 1;
  }

  /** Returns the migrations, starting with the one from version 1. */
  public List<Consumer<Map<String, Object>>> migrations() {
    return migrations;
  }

  @Override
  public String toString() {
    return name;
  }
}
