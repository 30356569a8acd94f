package kinora.engine.api.internal.drawlist;

import static kinora.engine.api.internal.drawlist.RecordedDrawList.BOX;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.CAPSULE;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.CIRCLE;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.CLIP;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.GLYPHS;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.LAYER;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.MESH;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.PATH;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.POP_CLIP;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.POP_LAYER;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.QUADS;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.SCISSOR;
import static kinora.engine.api.internal.drawlist.RecordedDrawList.SHADING;

import java.util.Objects;
import kinora.engine.api.backend.Painter;
import org.jspecify.annotations.Nullable;

/** Hands the records of a list to a painter. */
final class RecordPlayer {
  private final RecordedDrawList list;
  private final Painter painter;
  private final OutlineCursor outline;
  private final InkCursor ink;
  private final QuadRunCursor quads;
  private final GlyphCursor glyphs;
  private final LayerCursor layer;
  private final TriangleCursor mesh;
  private @Nullable ShadingCursor shading;

  RecordPlayer(RecordedDrawList list, Painter painter) {
    this.list = list;
    this.painter = painter;
    outline = new OutlineCursor(list);
    ink = new InkCursor(list);
    quads = new QuadRunCursor(list);
    glyphs = new GlyphCursor(list);
    layer = new LayerCursor(list);
    mesh = new TriangleCursor(list);
  }

  /**
   * Plays a record, and returns where the next one starts. With the loop in here, the compiler
   * would spend seconds on all of a painter's methods at once.
   */
  int play(int at) {
    return switch (list.data[at] & 0xFF) {
      case PATH -> {
        outline.at = at;
        ink.at = at + OutlineCursor.SIZE;
        painter.path(outline, ink);
        yield ink.at + (ink.isSolid() ? InkCursor.SOLID_SIZE : InkCursor.GRADIENT_SIZE);
      }
      case QUADS -> {
        quads.moveTo(at);
        painter.images(quads);
        yield at + QuadTable.RUN;
      }
      case BOX -> {
        painter.box(
            list.real(at + 2),
            list.real(at + 3),
            list.real(at + 4),
            list.real(at + 5),
            list.data[at + 1]);
        yield at + 6;
      }
      case CIRCLE -> {
        painter.circle(list.real(at + 2), list.real(at + 3), list.real(at + 4), list.data[at + 1]);
        yield at + 5;
      }
      case CAPSULE -> {
        painter.capsule(
            list.real(at + 2),
            list.real(at + 3),
            list.real(at + 4),
            list.real(at + 5),
            list.real(at + 6),
            list.data[at + 1]);
        yield at + 7;
      }
      case GLYPHS -> {
        glyphs.at = at;
        painter.glyphs(glyphs);
        yield at + GlyphCursor.HEADER + 2 * glyphs.count();
      }
      case MESH -> {
        mesh.at = at;
        painter.mesh(mesh);
        yield at + TriangleCursor.HEADER + 3 * TriangleCursor.VERTEX * mesh.count();
      }
      case SHADING -> {
        if (shading == null) {
          shading = Objects.requireNonNull(list.shadings).newCursor();
        }
        yield shading.play(at, painter);
      }
      case CLIP -> {
        outline.at = at;
        painter.pushClip(outline);
        yield at + OutlineCursor.SIZE;
      }
      case SCISSOR -> {
        outline.at = at;
        painter.pushScissor(outline.left(), outline.top(), outline.right(), outline.bottom());
        yield at + 3;
      }
      case POP_CLIP -> {
        painter.popClip();
        yield at + 1;
      }
      case LAYER -> {
        layer.at = at;
        painter.pushLayer(layer);
        yield at + LayerCursor.SIZE;
      }
      case POP_LAYER -> {
        painter.popLayer();
        yield at + 1;
      }
      default -> throw new AssertionError("no record at " + at);
    };
  }
}
