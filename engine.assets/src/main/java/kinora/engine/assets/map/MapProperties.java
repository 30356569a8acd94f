package kinora.engine.assets.map;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kinora.engine.api.AssetException;
import kinora.engine.api.scene.Color;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.source.PartNames;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a map, layer, object or tile, with the types that they have in Tiled.
 *
 * <p>A getter throws {@link IllegalArgumentException} for a property of another type and, unless it
 * has a fallback, for a missing one. Tiled saves only what differs from a class's defaults, so give
 * those as fallbacks.
 */
public final class MapProperties {
  /** A colour or file that was left empty. It hides what a template or tile gives. */
  enum Unset {
    VALUE
  }

  /** A file property, as it is written in the file at {@code from}. */
  record FileName(String reference, String from) {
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
  record Loose(String text, String from) {
    @Override
    public String toString() {
      return text;
    }
  }

  private static final NameIndex<Object> NO_VALUES = new NameIndex<>();
  static final MapProperties NONE = none("a tile made in code");

  private final String owner;
  private final NameIndex<Object> values;

  /** Those of a template or tile, which its many objects share. */
  private final @Nullable MapProperties inherited;

  /** Found on first use. */
  private volatile @Nullable Set<String> names;

  /** {@code owner} says whose the properties are, for errors. */
  MapProperties(String owner, NameIndex<Object> values) {
    this(owner, values, null);
  }

  private MapProperties(String owner, NameIndex<Object> values, @Nullable MapProperties inherited) {
    this.owner = owner;
    this.values = values;
    this.inherited = inherited;
  }

  static MapProperties none(String owner) {
    return new MapProperties(owner, NO_VALUES);
  }

  /** Returns these properties on top of those inherited from a tile or a template. */
  MapProperties over(MapProperties lower) {
    return new MapProperties(owner, values, inherited == null ? lower : inherited.over(lower));
  }

  private @Nullable Object value(String name) {
    Object own = values.get(name);
    if (own == null) {
      return inherited == null ? null : inherited.value(name);
    }
    return own == Unset.VALUE ? null : own;
  }

  /** Returns a file property as it is written, if there is one of that name. */
  Optional<String> reference(String name) {
    return value(name) instanceof FileName file ? Optional.of(file.reference) : Optional.empty();
  }

  /** Returns the names of the properties that are set. */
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

  /** Returns whether a property is set. */
  public boolean has(String name) {
    return value(name) != null;
  }

  /** Returns a string property, or a file property as {@link #file} does. */
  public String text(String name) {
    Object value = value(name);
    return value instanceof FileName || value instanceof Loose
        ? value.toString()
        : get(name, String.class, "a string or file");
  }

  /** Returns a string or file property, or a fallback if it is not set. */
  public String text(String name, String fallback) {
    return has(name) ? text(name) : fallback;
  }

  /**
   * Returns a file property as its path from the root of the assets, or as it is written if it lies
   * outside them. Unlike {@link #text}, this also knows a member of a class in JSON for a file.
   */
  public String file(String name) {
    if (value(name) instanceof Loose loose) {
      return new FileName(loose.text, loose.from).toString();
    }
    return get(name, FileName.class, "a file").toString();
  }

  /** Returns a file property, or a fallback if it is not set. */
  public String file(String name, String fallback) {
    return isFilled(name) ? file(name) : fallback;
  }

  /** Returns an int property, or an object property as the object's id. */
  public int integer(String name) {
    return get(name, Integer.class, "an int or object");
  }

  /** Returns an int or object property, or a fallback if it is not set. */
  public int integer(String name, int fallback) {
    return has(name) ? integer(name) : fallback;
  }

  /** Returns a float or int property. */
  public double number(String name) {
    return get(name, Number.class, "a float or int").doubleValue();
  }

  /** Returns a float or int property, or a fallback if it is not set. */
  public double number(String name, double fallback) {
    return has(name) ? number(name) : fallback;
  }

  /** Returns a bool property. */
  public boolean bool(String name) {
    return get(name, Boolean.class, "a bool");
  }

  /** Returns a bool property, or a fallback if it is not set. */
  public boolean bool(String name, boolean fallback) {
    return has(name) ? bool(name) : fallback;
  }

  /** Returns a color property. */
  public Color color(String name) {
    Object value = value(name);
    String text = value instanceof String || value instanceof Loose ? value.toString() : "";
    if (text.matches("#\\p{XDigit}{8}")) {
      return Color.argb(Integer.parseUnsignedInt(text.substring(1), 16));
    }
    return get(name, Color.class, "a color");
  }

  /** Returns a color property, or a fallback if it is not set. */
  public Color color(String name, Color fallback) {
    return isFilled(name) ? color(name) : fallback;
  }

  /** Returns the members of a class property, or the items of a list named "0", "1" and so on. */
  public MapProperties members(String name) {
    return get(name, MapProperties.class, "a class or list");
  }

  private boolean isFilled(String name) {
    return has(name) && !(value(name) instanceof Loose loose && loose.text.isEmpty());
  }

  private <T> T get(String name, Class<T> type, String kind) {
    Object value = value(name);
    if (value == null) {
      throw PartNames.missing(names(), name, owner, "property");
    }
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException(
          "property \"%s\" of %s is the %s %s; make it %s in Tiled"
              .formatted(name, owner, kindOf(value), value, kind));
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
    if (value instanceof MapProperties) {
      return "class or list";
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
