package kinora.backend.opengl.internal.driver;

import java.util.List;
import kinora.backend.gpu.internal.driver.BufferCapacity;
import kinora.backend.gpu.internal.driver.IntSource;

/**
 * A frame's data as a texture of ints, since WebGL 2 has no buffer that shaders can index. Two take
 * turns, so that filling one does not wait for the frame that reads the other.
 */
final class DataTextures implements AutoCloseable {
  static final int WIDTH_BITS = 11;

  /** The texels of a row, which every device allows. */
  static final int WIDTH = 1 << WIDTH_BITS;

  static final int ROW_BYTES = 4 * Integer.BYTES * WIDTH;

  private final Gl gl;
  private final GlErrors errors;
  private final int mostRows;
  private final List<Turn> turns;
  private int next;

  private record Turn(int texture, int buffer, BufferCapacity capacity) {}

  DataTextures(Gl gl, GlErrors errors, int mostRows) {
    this.gl = gl;
    this.errors = errors;
    this.mostRows = mostRows;
    turns = List.of(newTurn(), newTurn());
  }

  /** Fills the next texture, and leaves it bound for the shaders. */
  void send(IntSource data) {
    Turn turn = turns.get(next);
    next = (next + 1) % turns.size();
    int rows = rowsFor((long) Integer.BYTES * data.size());
    gl.activeTexture(Gl.TEXTURE0 + GlPrograms.DATA);
    gl.bindTexture(Gl.TEXTURE_2D, turn.texture);
    boolean resized = turn.capacity.fit((long) rows * ROW_BYTES);
    if (resized) {
      gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, 0);
      gl.allocateWords(WIDTH, Math.min(mostRows, rowsFor(turn.capacity.bytes())));
    }
    gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, turn.buffer);
    errors.checkFilled(gl.bufferInts(Gl.PIXEL_UNPACK_BUFFER, (long) rows * ROW_BYTES, data));
    gl.uploadWords(WIDTH, rows);
    if (resized) {
      errors.check("allocate a frame's data");
    }
  }

  @Override
  public void close() {
    for (Turn turn : turns) {
      gl.deleteTexture(turn.texture);
      gl.deleteBuffer(turn.buffer);
    }
  }

  private Turn newTurn() {
    int texture = gl.createTexture();
    gl.bindTexture(Gl.TEXTURE_2D, texture);
    gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
    gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
    return new Turn(texture, gl.createBuffer(), new BufferCapacity());
  }

  private static int rowsFor(long bytes) {
    return (int) Math.max(1, (bytes + ROW_BYTES - 1) / ROW_BYTES);
  }
}
