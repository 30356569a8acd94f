package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.scene.Gradient;

/** Reads an ink: its kind and spread, a colour or ramp, then any focus and matrix. */
public final class InkCursor extends RecordCursor implements Ink {
  static final int SOLID_SIZE = 2;
  static final int GRADIENT_SIZE = 9;
  static final int SOLID = 0;
  static final int LINEAR = 1;
  static final int RADIAL = 2;
  private static final Gradient.Spread[] SPREADS = Gradient.Spread.values();

  InkCursor(RecordedDrawList list) {
    super(list);
  }

  @Override
  public boolean isSolid() {
    return low(0) == SOLID;
  }

  @Override
  public int color() {
    return data[at + 1];
  }

  @Override
  public boolean isRadial() {
    return low(0) == RADIAL;
  }

  @Override
  public Bitmap ramp() {
    return list.bitmaps[data[at + 1]];
  }

  @Override
  public Gradient.Spread spread() {
    return SPREADS[high(0)];
  }

  @Override
  public float focus() {
    return real(2);
  }

  @Override
  public float ux() {
    return real(3);
  }

  @Override
  public float uy() {
    return real(4);
  }

  @Override
  public float u0() {
    return real(5);
  }

  @Override
  public float vx() {
    return real(6);
  }

  @Override
  public float vy() {
    return real(7);
  }

  @Override
  public float v0() {
    return real(8);
  }
}
