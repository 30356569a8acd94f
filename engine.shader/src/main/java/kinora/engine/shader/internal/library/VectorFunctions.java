package kinora.engine.shader.internal.library;

import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;

/** The built-in functions of geometry, and of matrices. */
final class VectorFunctions {
  private final ScalarMath m;

  VectorFunctions(ScalarMath math) {
    m = math;
  }

  Value dot(TypedValue a, TypedValue b) {
    Value sum = m.real(0);
    for (int i = 0; i < a.type.size; i++) {
      sum = m.add(sum, m.multiply(a.at(i), b.at(i)));
    }
    return sum;
  }

  Value length(TypedValue v) {
    return v.type.isScalar() ? m.abs(v.at(0)) : m.code.op(ShaderOp.SQRT, dot(v, v));
  }

  Value distance(TypedValue a, TypedValue b) {
    return length(TypedValue.of(a.type, i -> m.subtract(a.at(i), b.at(i))));
  }

  /** Leaves a vector of zeros as it is. */
  TypedValue normalize(TypedValue v) {
    Value scale = m.divide(m.real(1), m.max(length(v), m.real(1e-30)));
    return TypedValue.of(v.type, i -> m.multiply(v.at(i), scale));
  }

  TypedValue cross(TypedValue a, TypedValue b) {
    return TypedValue.of(
        a.type,
        i ->
            m.subtract(
                m.multiply(a.at((i + 1) % 3), b.at((i + 2) % 3)),
                m.multiply(a.at((i + 2) % 3), b.at((i + 1) % 3))));
  }

  TypedValue faceforward(TypedValue normal, TypedValue ray, TypedValue reference) {
    Value faces = m.isNegative(dot(reference, ray));
    return TypedValue.of(
        normal.type, i -> m.code.select(faces, normal.at(i), m.negate(normal.at(i))));
  }

  TypedValue reflect(TypedValue ray, TypedValue normal) {
    Value twice = m.multiply(dot(normal, ray), 2);
    return TypedValue.of(ray.type, i -> m.subtract(ray.at(i), m.multiply(twice, normal.at(i))));
  }

  TypedValue refract(TypedValue ray, TypedValue normal, Value ratio) {
    Value cosine = dot(normal, ray);
    Value sineSquared = m.subtract(m.real(1), m.multiply(cosine, cosine));
    Value k = m.subtract(m.real(1), m.multiply(m.multiply(ratio, ratio), sineSquared));
    Value bend = m.add(m.multiply(ratio, cosine), new RealFunctions(m).sqrt(k));
    return TypedValue.of(
        ray.type,
        i ->
            m.code.select(
                m.isNegative(k),
                m.real(0),
                m.subtract(m.multiply(ratio, ray.at(i)), m.multiply(bend, normal.at(i)))));
  }

  /**
   * Multiplies as linear algebra does. A vector is a row on the left, and a column on the right.
   */
  TypedValue product(TypedValue a, TypedValue b) {
    int rows = a.type.isMatrix() ? a.type.rows : 1;
    int columns = b.type.columns;
    GlslType type =
        rows == 1 || columns == 1
            ? GlslType.of(Base.FLOAT, rows * columns)
            : GlslType.matrix(columns, rows);
    return TypedValue.of(
        type,
        i -> {
          Value sum = m.real(0);
          for (int k = 0; k < b.type.rows; k++) {
            sum = m.add(sum, m.multiply(a.at(k * rows + i % rows), b.at(i / rows, k)));
          }
          return sum;
        });
  }

  TypedValue outerProduct(TypedValue column, TypedValue row) {
    int rows = column.type.size;
    return TypedValue.of(
        GlslType.matrix(row.type.size, rows),
        i -> m.multiply(column.at(i % rows), row.at(i / rows)));
  }

  TypedValue transpose(TypedValue matrix) {
    int rows = matrix.type.columns;
    return TypedValue.of(
        GlslType.matrix(matrix.type.rows, rows), i -> matrix.at(i % rows, i / rows));
  }

  Value determinant(TypedValue matrix) {
    int all = (1 << matrix.type.rows) - 1;
    return minor(matrix, all, all);
  }

  TypedValue inverse(TypedValue matrix) {
    int side = matrix.type.rows;
    int all = (1 << side) - 1;
    Value scale = m.divide(m.real(1), determinant(matrix));
    return TypedValue.of(
        matrix.type,
        i -> {
          Value minor = minor(matrix, all ^ 1 << i % side, all ^ 1 << i / side);
          return m.multiply(minor, (i % side + i / side) % 2 == 0 ? scale : m.negate(scale));
        });
  }

  /** Returns the determinant of the columns and rows whose bits are set. */
  private Value minor(TypedValue matrix, int columns, int rows) {
    Value sum = m.real(columns == 0 ? 1 : 0);
    int column = Integer.numberOfTrailingZeros(columns);
    boolean adds = true;
    for (int rest = rows; rest != 0; rest &= rest - 1, adds = !adds) {
      int row = Integer.numberOfTrailingZeros(rest);
      Value term =
          m.multiply(matrix.at(column, row), minor(matrix, columns ^ 1 << column, rows ^ 1 << row));
      sum = adds ? m.add(sum, term) : m.subtract(sum, term);
    }
    return sum;
  }
}
