package kinora.engine.app.internal.language;

import org.jspecify.annotations.Nullable;

/** An argument that a message can ask for by name, as well as by its position. */
public record NamedArgument(String name, @Nullable Object value) {}
