package kinora.engine.ecs;

/** The class that {@link ManyKindsTest} copies. */
public record CopiedTag() {}
