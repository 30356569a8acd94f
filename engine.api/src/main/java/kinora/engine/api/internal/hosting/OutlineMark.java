package kinora.engine.api.internal.hosting;

import kinora.engine.api.Outlined;

/** The tag by which the debug module finds, in a frame's tree, where some outlines belong. */
public record OutlineMark(String layer, Outlined content) {}
