package kinora.engine.app.internal.widget;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The game's functions, from which a list builds its rows.
 *
 * @param items what the rows stand for, if the game gave a list
 */
public record RowSource(IntSupplier count, IntFunction<WidgetState> row, @Nullable List<?> items) {}
