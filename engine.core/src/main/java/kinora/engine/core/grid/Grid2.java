package kinora.engine.core.grid;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import kinora.engine.api.internal.check.Require;
import kinora.engine.core.hash.StateHasher;
import org.jspecify.annotations.Nullable;

/**
 * A mutable rectangle of cells, stored row by row. A read outside it is absent, never a cell of the
 * next row. Two grids are equal when their sizes and cells are. Not thread-safe.
 *
 * @param <T> what a cell holds, never null
 */
public final class Grid2<T> {
  /** The most cells along one side. */
  public static final int MAX_SIDE = 65_535;

  private static final int MAX_CELLS = Integer.MAX_VALUE - 8;

  /**
   * Gives a cell its first value.
   *
   * @param <T> what a cell holds
   */
  @FunctionalInterface
  public interface CellFactory<T> {
    /** Returns the value for column {@code x} of row {@code y}. */
    T create(int x, int y);
  }

  private final int width;
  private final int height;
  private final T[] cells;

  @SuppressWarnings("unchecked") // The array never leaves this class.
  private Grid2(int width, int height) {
    long count =
        (long) Require.between("width", width, 0, MAX_SIDE)
            * Require.between("height", height, 0, MAX_SIDE);
    if (count > MAX_CELLS) {
      String grid = "a grid of " + width + " x " + height;
      throw new IllegalArgumentException(
          grid
              + " has more cells than the "
              + MAX_CELLS
              + " that an array holds: split it into chunks");
    }
    this.width = width;
    this.height = height;
    this.cells = (T[]) new Object[(int) count];
  }

  /**
   * Returns a grid with one value in every cell. A side may be 0.
   *
   * @throws IllegalArgumentException if a side is negative or over {@link #MAX_SIDE}, or there are
   *     more cells than an array holds
   */
  public static <T> Grid2<T> filled(int width, int height, T value) {
    Grid2<T> grid = new Grid2<>(width, height);
    grid.fill(value);
    return grid;
  }

  /** As {@link #filled}, asking for each cell's value in turn, row by row. */
  public static <T> Grid2<T> generate(int width, int height, CellFactory<? extends T> factory) {
    Grid2<T> grid = new Grid2<>(width, height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        grid.set(x, y, factory.create(x, y));
      }
    }
    return grid;
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns whether there is a cell at column {@code x} of row {@code y}. */
  public boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  /** Returns a cell's value, or nothing outside the grid. */
  public Optional<T> get(int x, int y) {
    return contains(x, y) ? Optional.of(cells[y * width + x]) : Optional.empty();
  }

  /** Returns a cell's value, or {@code outside} if there is no such cell. Allocates nothing. */
  public T getOrDefault(int x, int y, T outside) {
    return contains(x, y) ? cells[y * width + x] : outside;
  }

  /**
   * Replaces a cell's value.
   *
   * @throws IndexOutOfBoundsException if there is no such cell
   */
  public void set(int x, int y, T value) {
    if (!contains(x, y)) {
      throw new IndexOutOfBoundsException(
          "cell (" + x + ", " + y + ") is outside the grid of " + width + " x " + height);
    }
    cells[y * width + x] = Objects.requireNonNull(value, "value");
  }

  /** Puts one value in every cell. */
  public void fill(T value) {
    Arrays.fill(cells, Objects.requireNonNull(value, "value"));
  }

  /** Returns a live, read-only view of the cells, row by row. */
  public List<T> cells() {
    return Collections.unmodifiableList(Arrays.asList(cells));
  }

  /** Returns a separate grid that holds the same values. */
  public Grid2<T> copy() {
    return generate(width, height, (x, y) -> cells[y * width + x]);
  }

  /** Writes the width and height as u16, then the cells as a sequence. This form is frozen. */
  public void writeTo(StateHasher hasher, BiConsumer<StateHasher, ? super T> cellWriter) {
    hasher.u16(width).u16(height).sequence(cells(), cellWriter);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid2<?> grid
        && width == grid.width
        && height == grid.height
        && Arrays.equals(cells, grid.cells);
  }

  @Override
  public int hashCode() {
    return Objects.hash(width, height, Arrays.hashCode(cells));
  }

  @Override
  public String toString() {
    return "Grid2[" + width + " x " + height + "]";
  }
}
