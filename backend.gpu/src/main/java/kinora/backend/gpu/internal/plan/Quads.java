package kinora.backend.gpu.internal.plan;

import static java.lang.Float.floatToRawIntBits;

import kinora.backend.gpu.internal.atlas.AtlasPlace;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Extent;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.backend.Triangles;
import kinora.engine.api.internal.geometry.PixelBox;

/**
 * A frame's quads as the vertex shader reads them, twelve words each.
 *
 * <pre>
 *          0      1       2, 3     4 to 7           8 to 11
 * box      head   colour           sides
 * circle   head   colour           centre, radius
 * capsule  head   colour           ends             radius
 * tile     head   colour  extent                    rows, edge count, gradient or origin, ramp
 * image    head   tint    extent   a, b, c, d       tx, ty, source corner, source size
 * triangle head   three colours                     vertices, unused, source corner, source size
 * pass     head           extent                    numbers, other corner, source corner, source size
 * shaded                  extent                    its record's first and last vector, tables
 * </pre>
 *
 * A head holds the kind, the flags, and a texture's page in its upper half. Corners and sizes are
 * pairs of shorts. What does not fit lies among the tiles, and its word here is its index there: so
 * it is with the tint of an image that has an added colour or strips: both colours, then the
 * strips.
 */
final class Quads {
  static final int HARD_EDGES = 0x10;
  static final int EVEN_ODD = 0x20;
  static final int INVERSE = 0x40;
  static final int RADIAL = 0x80;
  static final int REPEAT = 0x100;
  static final int REFLECT = 0x200;
  static final int ADDED = 0x400;
  static final int STRIPS = 0x800;
  static final int ROUNDED = 0x1000;

  static final int SIZE = 12;

  final IntList words;
  final IntList tiles;

  Quads(long mostBufferBytes) {
    words = new IntList("shapes and sprites", mostBufferBytes);
    tiles = new IntList("paths, meshes and uniforms", mostBufferBytes);
  }

  // The ordinals are the shaders' constants.
  @SuppressWarnings("EnumOrdinal")
  static int head(BuiltInProgram kind, int flags, int page) {
    return kind.ordinal() | flags | page << 16;
  }

  static int pair(int x, int y) {
    return (x & 0xFFFF) | y << 16;
  }

  int count() {
    return words.size() / SIZE;
  }

  void shape(BuiltInProgram kind, int color, float x, float y, float z, float w, float radius) {
    int at = start(head(kind, 0, 0), color, 0, 0);
    words.set(at + 4, x, y, z, w);
    words.array()[at + 8] = floatToRawIntBits(radius);
  }

  void tile(int head, int color, int low, int high, int rows, int edges, int first, int second) {
    end(start(head, color, low, high), rows, edges, first, second);
  }

  void image(int head, int tint, Quad quad, AtlasPlace place) {
    int at = start(head, tint, pair(quad.left(), quad.top()), pair(quad.right(), quad.bottom()));
    words.set(at + 4, quad.a(), quad.b(), quad.c(), quad.d());
    int corner = pair(place.x() + quad.sourceX(), place.y() + quad.sourceY());
    int size = pair(quad.sourceWidth(), quad.sourceHeight());
    end(at, floatToRawIntBits(quad.tx()), floatToRawIntBits(quad.ty()), corner, size);
  }

  void triangle(int head, Triangles mesh, int vertex, int vertices, int corner) {
    int at = start(head, mesh.color(vertex), mesh.color(vertex + 1), mesh.color(vertex + 2));
    end(at, vertices, 0, corner, pair(mesh.sourceWidth(), mesh.sourceHeight()));
  }

  void pass(PixelBox target, int numbers, AtlasPlace place, Bitmap source, AtlasPlace other) {
    int low = pair(target.left, target.top);
    int high = pair(target.right, target.bottom);
    int at = start(other.page() << 16, 0, low, high);
    int size = pair(source.width(), source.height());
    end(at, numbers, pair(other.x(), other.y()), pair(place.x(), place.y()), size);
  }

  void shaded(Extent extent, int first, int last, int tables) {
    int at = start(0, 0, pair(extent.left(), extent.top()), pair(extent.right(), extent.bottom()));
    end(at, first, last, tables, 0);
  }

  /** Adds texels, from the corner {@code source} of a page, at whole pixels. */
  void blit(int page, int source, int tint, int x, int y, int width, int height) {
    int head = head(BuiltInProgram.TINTED_BLIT, HARD_EDGES, page);
    int at = start(head, tint, pair(x, y), pair(x + width, y + height));
    words.set(at + 4, 1, 0, 0, 1);
    int size = pair(width, height);
    end(at, floatToRawIntBits((float) x), floatToRawIntBits((float) y), source, size);
  }

  private int start(int head, int color, int low, int high) {
    int at = words.reserve(SIZE);
    words.setWhole(at, head, color, low, high);
    return at;
  }

  private void end(int at, int x, int y, int z, int w) {
    words.setWhole(at + 8, x, y, z, w);
  }
}
