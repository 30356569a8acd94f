package kinora.engine.api.backend;

/** The whole pixels outside which an operation changes nothing. It is never empty. */
public sealed interface Extent permits Outline, Quad, Triangles, Layer, Shading {
  /** Returns the first column. */
  int left();

  /** Returns the first row. */
  int top();

  /** Returns the column after the last. */
  int right();

  /** Returns the row after the last. */
  int bottom();
}
