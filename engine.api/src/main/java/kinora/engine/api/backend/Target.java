package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.ScratchTarget;

/**
 * A bitmap that one pass of a frame writes whole, and that later passes and quads of that frame
 * read. A backend that draws in memory writes {@link #pixels}. One that draws on a device keeps the
 * content there, and never asks for them. A later frame may reuse it for anything. Its {@link
 * #version} grows whenever its pixels are asked for, so until then they stay as they were left.
 */
public sealed interface Target extends Bitmap permits ScratchTarget {
  /** Returns a number that no other target of the frame has, counting from 0. */
  int index();
}
