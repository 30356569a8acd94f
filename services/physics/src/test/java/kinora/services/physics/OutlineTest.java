package kinora.services.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.Outliner;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.draw.Transform;
import org.junit.jupiter.api.Test;

class OutlineTest {
  private static final class Notes implements Outliner {
    final List<Figure> shapes = new ArrayList<>();
    final List<Color> colors = new ArrayList<>();

    Notes(Scene scene) {
      scene.ecs.outline(this);
    }

    @Override
    public Rect visible() {
      return Rect.of(-500, -500, 500, 500);
    }

    @Override
    public Optional<Point> pointer() {
      return Optional.empty();
    }

    @Override
    public void shape(Shape shape, Color color) {
      shapes.add((Figure) shape);
      colors.add(color);
    }

    @Override
    public void highlight(Shape shape, Color color) {
      shape(shape, color);
    }

    @Override
    public void label(String words, Point at, Color color) {}

    @Override
    public void clipped(Figure area, Runnable drawing) {
      drawing.run();
    }
  }

  @Test
  void theBodiesInViewAreOutlinedWhereTheyAreAndByKind() {
    var scene = new Scene(50, 0);
    scene.fixed(Scene.slab(-100, -20, 100, 0));
    scene.fixed(Fixture.of(Segment.of(Point.at(0, 50), Point.at(80, 50))).asOneWay());
    scene.fixed(Scene.slab(200, 0, 220, 20).asSensor());
    scene.fixed(Scene.slab(2000, 0, 2020, 20));
    scene.entities.spawn(
        Scene.dynamic(Scene.disc(10)), new Transform(0, 200, 0, 2, 2), new Velocity(60, 0, 0));
    scene.run(Scene.DT);
    var notes = new Notes(scene);
    assertEquals(
        List.of(Outliner.SOLID, Outliner.ONE_WAY, Outliner.SENSOR, Outliner.BODY), notes.colors);
    assertEquals(200, notes.shapes.get(0).boundingBox().width(), 1e-9);
    assertEquals(0, notes.shapes.get(1).distance(Point.at(80, 50)), 1e-9);
    var ball = (Circle) notes.shapes.get(3);
    assertEquals(20, ball.radius(), 1e-9);
    assertEquals(0, ball.center().distance(Point.at(1, 200)), 1e-9);
  }

  @Test
  void aBodyThatSleepsChangesColour() {
    var scene = new Scene(50, 500);
    scene.fixed(Scene.slab(-100, -20, 100, 0));
    scene.add(Scene.dynamic(Scene.box(20, 20)), 0, 10);
    scene.run(3);
    assertNotEquals(Outliner.BODY, new Notes(scene).colors.get(1));
  }

  @Test
  void lookingTakesOverNothingThatTheGameHasDone() {
    var scene = new Scene(50, 0);
    long ball = scene.add(Scene.dynamic(Scene.disc(10)), 0, 0);
    assertEquals(0, new Notes(scene).shapes.size());
    scene.run(Scene.DT);
    scene.entities.despawn(ball);
    assertEquals(1, new Notes(scene).shapes.size());
    scene.run(Scene.DT);
    assertEquals(0, new Notes(scene).shapes.size());
  }
}
