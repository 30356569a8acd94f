package kinora.engine.app.internal.camera;

import kinora.engine.api.internal.geometry.Snapping;

/**
 * Chooses the line of a grid on which a camera is drawn, along one axis.
 *
 * <p>If a camera and its subject were each rounded to the nearest line, they would step in
 * different frames, and the subject would tremble. So the distance between them is rounded instead.
 * That alone would have a slow camera go to and fro as its subject passes, so the camera never
 * steps against its true motion.
 */
public final class SnappedAxis {
  private double subjectBefore;
  private double subject;
  private double shownBefore;
  private double shown;

  public void jumpTo(double position, double subject) {
    subjectBefore = subject;
    this.subject = subject;
    shownBefore = position;
    shown = position;
  }

  /** Notes one move of the camera, and where its subject is by then. */
  public void move(double from, double to, double subject, double step) {
    subjectBefore = this.subject;
    this.subject = subject;
    shownBefore = beside(from, shown, step);
    double inStep = inStep(to, subject, step);
    boolean along = to > from ? inStep > shownBefore : to < from && inStep < shownBefore;
    shown = beside(to, along ? inStep : shownBefore, step);
  }

  /** Returns the line for the camera's true position, part of the way through its last move. */
  public double at(double position, double interpolation, double step) {
    if (interpolation == 1) {
      return beside(position, shown, step);
    }
    double inStep =
        inStep(position, subjectBefore + (subject - subjectBefore) * interpolation, step);
    double least = Math.min(shownBefore, shown);
    double most = Math.max(shownBefore, shown);
    return beside(position, Math.max(least, Math.min(inStep, most)), step);
  }

  private static double inStep(double position, double subject, double step) {
    return Snapping.nearest(subject, step) - Snapping.nearest(subject - position, step);
  }

  /** Of the two lines beside a position, returns the nearer to the one wanted. */
  private static double beside(double position, double wanted, double step) {
    return Math.max(
        Snapping.below(position, step),
        Math.min(Snapping.nearest(wanted, step), Snapping.above(position, step)));
  }
}
