package kinora.engine.api.internal.tessellation;

/** Sends an outline to a sink as polygons in device pixels. */
final class Filler extends Flattener {
  @SuppressWarnings("NullAway.Init") // Every outline starts with begin.
  private PolygonSink sink;

  Filler(TessellationView view) {
    super(view);
  }

  void begin(PolygonSink sink) {
    this.sink = sink;
    tolerance = view.tolerance();
  }

  @Override
  public void moveTo(double toX, double toY) {
    x = toX;
    y = toY;
    sink.moveTo(view.deviceX(toX, toY), view.deviceY(toX, toY));
  }

  @Override
  public void lineTo(double toX, double toY) {
    x = toX;
    y = toY;
    sink.lineTo(view.deviceX(toX, toY), view.deviceY(toX, toY));
  }

  @Override
  public void close() {}

  /** The chord stays in the piece's hull, so it winds around the view as the piece does. */
  @Override
  void hidden(RationalCubic piece) {
    lineTo(piece.x[3], piece.y[3]);
  }

  @Override
  void visible(RationalCubic piece, int chords) {
    for (int i = 1; i <= chords; i++) {
      lineTo(sampleX[i] + shiftX[i], sampleY[i] + shiftY[i]);
    }
  }
}
