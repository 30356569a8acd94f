package kinora.engine.assets.internal.tilemap;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.AssetException;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.MapProperties;
import kinora.engine.assets.map.Tile;
import org.jspecify.annotations.Nullable;

/** Properties as Tiled or LDtk typed them, over those that they inherit. */
public final class TiledProperties implements MapProperties {
  /** A colour or file that was left empty. It hides what a template or tile gives. */
  public enum Unset {
    VALUE
  }

  /** A file property, as it is written in the file at {@code from}. */
  public record FileName(String reference, String from) {
    /** Returns the path from the root, or what was written if that leads outside, as a URL does. */
    @Override
    public String toString() {
      try {
        return AssetPaths.resolve(from, reference);
      } catch (AssetException outside) {
        return reference;
      }
    }
  }

  /** Text that JSON gives no type, in the file at {@code from}: a string, a colour or a file. */
  public record Loose(String text, String from) {
    @Override
    public String toString() {
      return text;
    }
  }

  /**
   * A value of an enum of a Tiled project. Flags have their names joined by commas, and a bit each.
   */
  public record Choice(String text, int number) {
    @Override
    public String toString() {
      return text;
    }
  }

  /** A point of LDtk's, which names a cell. */
  public record GridPoint(Cell cell, Point center) {
    @Override
    public String toString() {
      return center.toString();
    }
  }

  private static final NameIndex<Object> NO_VALUES = new NameIndex<>();
  static final TiledProperties NONE = none("a tile made in code");

  private final String editor;
  private final String owner;
  private final NameIndex<Object> values;

  /** Those of a template or tile, which its many objects share. */
  private final @Nullable TiledProperties inherited;

  /** Found on first use. */
  private volatile @Nullable Set<String> names;

  /** {@code owner} says whose the properties are, for errors. */
  public TiledProperties(String owner, NameIndex<Object> values) {
    this("Tiled", owner, values);
  }

  public TiledProperties(String editor, String owner, NameIndex<Object> values) {
    this(editor, owner, values, null);
  }

  private TiledProperties(
      String editor, String owner, NameIndex<Object> values, @Nullable TiledProperties inherited) {
    this.editor = editor;
    this.owner = owner;
    this.values = values;
    this.inherited = inherited;
  }

  public static TiledProperties none(String owner) {
    return new TiledProperties(owner, NO_VALUES);
  }

  /** Returns these properties on top of those inherited from a tile or a template. */
  public TiledProperties over(TiledProperties lower) {
    return new TiledProperties(
        editor, owner, values, inherited == null ? lower : inherited.over(lower));
  }

  String editor() {
    return editor;
  }

  String owner() {
    return owner;
  }

  /** Returns whether these are the items of a list, which may be empty. */
  boolean isList() {
    return IntStream.range(0, values.names().size())
        .allMatch(i -> values.get(String.valueOf(i)) != null);
  }

  /** Returns the items of a list, with null for those that are not set. */
  List<@Nullable Object> items() {
    List<@Nullable Object> items = new ArrayList<>();
    for (int i = 0; i < values.names().size(); i++) {
      items.add(value(String.valueOf(i)));
    }
    return items;
  }

  @Nullable Object value(String name) {
    Object own = values.get(name);
    if (own == null) {
      return inherited == null ? null : inherited.value(name);
    }
    return own == Unset.VALUE ? null : own;
  }

  /** Returns whose a property is, of all those that these inherit from. */
  String ownerOf(String name) {
    return values.get(name) != null || inherited == null ? owner : inherited.ownerOf(name);
  }

  /** Returns the values by name, to compare with those of other properties. */
  Map<String, Object> contents() {
    Map<String, Object> contents = new LinkedHashMap<>();
    for (String name : names()) {
      Object value = Objects.requireNonNull(value(name));
      contents.put(name, value instanceof TiledProperties members ? members.contents() : value);
    }
    return contents;
  }

  /** Returns a file property as it is written, if there is one of that name. */
  public Optional<String> reference(String name) {
    return value(name) instanceof FileName file ? Optional.of(file.reference) : Optional.empty();
  }

  @Override
  public Set<String> names() {
    Set<String> known = names;
    if (known == null) {
      Set<String> all = new LinkedHashSet<>(inherited == null ? Set.of() : inherited.names());
      all.addAll(values.names());
      all.removeIf(name -> !has(name));
      known = Collections.unmodifiableSet(all);
      names = known;
    }
    return known;
  }

  @Override
  public boolean has(String name) {
    return value(name) != null;
  }

  @Override
  public String text(String name) {
    Object value = value(name);
    return value instanceof FileName || value instanceof Loose || value instanceof Choice
        ? value.toString()
        : get(name, String.class, "a string or file");
  }

  @Override
  public String file(String name) {
    if (value(name) instanceof Loose loose) {
      return new FileName(loose.text, loose.from).toString();
    }
    return get(name, FileName.class, "a file").toString();
  }

  @Override
  public String file(String name, String fallback) {
    return isFilled(name) ? file(name) : fallback;
  }

  @Override
  public int integer(String name) {
    return value(name) instanceof Choice choice
        ? choice.number
        : get(name, Integer.class, "an int or object");
  }

  @Override
  public double number(String name) {
    return value(name) instanceof Choice choice
        ? choice.number
        : get(name, Number.class, "a float or int").doubleValue();
  }

  @Override
  public boolean bool(String name) {
    return get(name, Boolean.class, "a bool");
  }

  @Override
  public Color color(String name) {
    Object value = value(name);
    String text = value instanceof String || value instanceof Loose ? value.toString() : "";
    if (text.matches("#\\p{XDigit}{8}")) {
      return Color.argb(Integer.parseUnsignedInt(text.substring(1), 16));
    }
    return get(name, Color.class, "a color");
  }

  @Override
  public Color color(String name, Color fallback) {
    return isFilled(name) ? color(name) : fallback;
  }

  @Override
  public TiledProperties members(String name) {
    return get(name, TiledProperties.class, "a class or list");
  }

  @Override
  public Point point(String name) {
    return get(name, GridPoint.class, "a point").center;
  }

  @Override
  public Tile tile(String name) {
    return get(name, Tile.class, "a tile");
  }

  @Override
  public <T extends Record> T read(Class<T> type, MethodHandles.Lookup lookup) {
    return PropertyDialect.read(this, type, lookup);
  }

  private boolean isFilled(String name) {
    return has(name) && !(value(name) instanceof Loose loose && loose.text.isEmpty());
  }

  private <T> T get(String name, Class<T> type, String kind) {
    Object value = value(name);
    if (value == null) {
      throw NameIndex.missing(names(), name, owner, "property");
    }
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException(
          "property \"%s\" of %s is the %s %s; make it %s in %s"
              .formatted(name, owner, kindOf(value), value, kind, editor));
    }
    return type.cast(value);
  }

  private static String kindOf(Object value) {
    if (value instanceof Number) {
      return value instanceof Integer ? "int" : "float";
    }
    if (value instanceof String || value instanceof Loose) {
      return "string";
    }
    if (value instanceof TiledProperties) {
      return "class or list";
    }
    if (value instanceof Choice) {
      return "enum";
    }
    if (value instanceof GridPoint || value instanceof Tile) {
      return value instanceof Tile ? "tile" : "point";
    }
    return value instanceof Boolean ? "bool" : value instanceof Color ? "color" : "file";
  }

  @Override
  public String toString() {
    return names().stream()
        .map(name -> name + "=" + value(name))
        .collect(Collectors.joining(", ", "{", "}"));
  }
}
