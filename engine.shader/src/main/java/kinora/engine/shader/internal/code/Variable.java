package kinora.engine.shader.internal.code;

/** One or more numbers of a kind. Each pixel has its own, which start as zero, but for a table. */
public final class Variable {
  /** Below the program's {@link ShaderCode#variables}, and that of no other variable. */
  public final int id;

  public final ValueKind kind;
  public final int length;

  /** The bits of the elements of a table, which is never stored to. Otherwise it is empty. */
  public final int[] table;

  /** Where it was declared. */
  public final SourcePlace place;

  Variable(int id, ValueKind kind, int length, int[] table, SourcePlace place) {
    this.id = id;
    this.kind = kind;
    this.length = length;
    this.table = table;
    this.place = place;
  }

  public boolean isTable() {
    return table.length > 0;
  }
}
