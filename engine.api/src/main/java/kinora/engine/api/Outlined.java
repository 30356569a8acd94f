package kinora.engine.api;

/**
 * Something that can show its unseen shapes in a debug build; see {@link Inspector#outlines}. A
 * lambda will do.
 */
@FunctionalInterface
public interface Outlined {
  /**
   * Gives the shapes as they are now. It must change no state, since it is called only while they
   * are shown, and then once for each view of them.
   */
  void outline(Outliner out);
}
