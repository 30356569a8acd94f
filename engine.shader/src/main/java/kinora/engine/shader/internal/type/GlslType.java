package kinora.engine.shader.internal.type;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.ValueKind;
import org.jspecify.annotations.Nullable;

/** A type, whose values are a row of parts: a matrix by columns, a struct by fields. */
public final class GlslType {
  private static final int MOST_LISTED = 20;
  private static final Map<String, GlslType> NAMED = new HashMap<>();
  private static final GlslType[][] VECTORS = new GlslType[4][5];

  static {
    List<String> scalars = List.of("float", "uint", "int", "bool");
    for (int i = 0; i < scalars.size(); i++) {
      for (int size = 1; size <= 4; size++) {
        String prefix = i == 0 ? "" : scalars.get(i).substring(0, 1);
        String name = size == 1 ? scalars.get(i) : prefix + "vec" + size;
        VECTORS[i][size] = builtIn(name, Base.values()[i], 1, size);
      }
    }
    for (int columns = 2; columns <= 4; columns++) {
      for (int rows = 2; rows <= 4; rows++) {
        String full = "mat" + columns + "x" + rows;
        NAMED.put(full, builtIn(rows == columns ? "mat" + rows : full, Base.FLOAT, columns, rows));
      }
    }
  }

  public static final GlslType FLOAT = of(Base.FLOAT, 1);
  public static final GlslType INT = of(Base.INT, 1);
  public static final GlslType BOOL = of(Base.BOOL, 1);
  public static final GlslType VOID = builtIn("void", Base.OTHER, 0, 0);

  /** Its parts are the uniform words that hold its width and height. */
  public static final GlslType SAMPLER = builtIn("sampler2D", Base.SAMPLER, 1, 2);

  /** What the parts are. The first three convert to those before them by themselves. */
  public enum Base {
    FLOAT,
    UINT,
    INT,
    BOOL,
    SAMPLER,
    OTHER;

    public ValueKind kind() {
      return this == BOOL ? ValueKind.BOOL : isWhole() ? ValueKind.INT : ValueKind.FLOAT;
    }

    public boolean isWhole() {
      return this == INT || this == UINT;
    }

    public boolean isNumber() {
      return this == FLOAT || isWhole();
    }
  }

  /** A field of a struct, with the place of its first part. */
  public record Field(String name, GlslType type, int start) {}

  public final String name;
  public final Base base;
  public final int columns;
  public final int rows;
  public final int size;
  public final List<Field> fields;
  public final boolean hasSampler;
  private final @Nullable GlslType element;
  private final Map<String, Field> fieldsByName = new HashMap<>();
  private final int[] starts;
  private final int depth;

  private GlslType(
      String name,
      Base base,
      int columns,
      int rows,
      @Nullable GlslType element,
      List<Field> fields) {
    this.name = name;
    this.base = base;
    this.columns = columns;
    this.rows = rows;
    this.element = element;
    this.fields = fields;
    size = columns * rows;
    starts = new int[fields.size()];
    boolean sampler = base == Base.SAMPLER || (element != null && element.hasSampler);
    int deepest = element == null ? 0 : element.depth;
    for (int i = 0; i < starts.length; i++) {
      Field field = fields.get(i);
      starts[i] = field.start;
      fieldsByName.put(field.name, field);
      sampler |= field.type.hasSampler;
      deepest = Math.max(deepest, field.type.depth);
    }
    hasSampler = sampler;
    depth = deepest + 1;
  }

  private static GlslType builtIn(String name, Base base, int columns, int rows) {
    var type = new GlslType(name, base, columns, rows, null, List.of());
    NAMED.put(name, type);
    return type;
  }

  /** Returns the built-in type with a name. */
  public static @Nullable GlslType named(String name) {
    return NAMED.get(name);
  }

  /** Returns a scalar or a vector. */
  public static GlslType of(Base base, int size) {
    return VECTORS[base.ordinal()][size];
  }

  public static GlslType matrix(int columns, int rows) {
    return Objects.requireNonNull(NAMED.get("mat" + columns + "x" + rows));
  }

  public GlslType array(int length, SourcePlace place) {
    if (length < 1) {
      throw place.error("an array's length must be at least 1, but is " + length);
    }
    check((long) length * size, place);
    int inner = isArray() ? name.indexOf('[') : name.length();
    String whole = name.substring(0, inner) + "[" + length + "]" + name.substring(inner);
    return new GlslType(whole, Base.OTHER, length, size, this, List.of());
  }

  public static GlslType struct(String name, Map<String, GlslType> members, SourcePlace place) {
    List<Field> fields = new ArrayList<>();
    int size = 0;
    for (Map.Entry<String, GlslType> member : members.entrySet()) {
      fields.add(new Field(member.getKey(), member.getValue(), size));
      size += member.getValue().size;
      member.getValue().check(size, place);
    }
    if (size == 0) {
      throw place.error("a struct needs at least one field");
    }
    return new GlslType(name.isEmpty() ? "struct" : name, Base.OTHER, 1, size, null, fields);
  }

  private void check(long numbers, SourcePlace place) {
    if (size == 0) {
      throw place.error("nothing can hold a void");
    } else if (numbers > ShaderLimits.NUMBERS) {
      throw place.error(
          "a variable may hold " + ShaderLimits.NUMBERS + " numbers, but this needs " + numbers);
    } else if (depth > ShaderLimits.TYPE_NESTING) {
      throw place.error("types nest more than " + ShaderLimits.TYPE_NESTING + " deep");
    }
  }

  public boolean is(GlslType other) {
    return equals(other)
        || (element != null
            && other.element != null
            && size == other.size
            && element.is(other.element));
  }

  /** Returns whether this is a scalar, a vector or a matrix. */
  public boolean isPlain() {
    return base.isNumber() || base == Base.BOOL;
  }

  public boolean isScalar() {
    return isPlain() && size == 1;
  }

  public boolean isMatrix() {
    return isPlain() && columns > 1;
  }

  public boolean isScalarOrVector() {
    return isPlain() && columns == 1;
  }

  public boolean isArray() {
    return element != null;
  }

  /** Returns how many elements an index can choose from, or 0 if this takes none. */
  public int length() {
    return isArray() || isMatrix() ? columns : isPlain() && rows > 1 ? rows : 0;
  }

  /** Returns what an index gives. */
  public GlslType element() {
    return element != null ? element : of(base, isMatrix() ? rows : 1);
  }

  public @Nullable Field field(String fieldName) {
    return fieldsByName.get(fieldName);
  }

  /** Returns what one of the parts is. */
  public Base baseAt(int part) {
    if (element != null) {
      return element.baseAt(part % element.size);
    } else if (fields.isEmpty()) {
      return base;
    }
    int found = Arrays.binarySearch(starts, part);
    Field field = fields.get(found >= 0 ? found : -found - 2);
    return field.type.baseAt(part - field.start);
  }

  /** Returns whether a value of this type may stand where the other is wanted. */
  public boolean convertsTo(GlslType wanted) {
    return is(wanted)
        || (base.isWhole()
            && wanted.base.compareTo(base) < 0
            && wanted.columns == 1
            && rows == wanted.rows);
  }

  /** Lists types in brackets, for a message. */
  public static String list(List<GlslType> types) {
    return types.stream()
        .limit(MOST_LISTED)
        .map(type -> type.name)
        .collect(Collectors.joining(", ", "(", types.size() > MOST_LISTED ? ", ...)" : ")"));
  }

  /** Returns the name with its article, for a message. */
  public String withArticle() {
    return ("aeioAEIO".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
  }

  @Override
  public String toString() {
    return name;
  }
}
