package kinora.conformance.windows;

import java.util.concurrent.FutureTask;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Game;

/** Draws on a thread that then ends, and prints a pixel of that frame from another. */
public final class BorrowedThread implements World {
  public static void main(String[] args) throws Exception {
    var opening =
        new FutureTask<>(
            () -> {
              var game = Game.of(host -> new BorrowedThread()).backend("opengl").headless(8, 8);
              game.frames(1);
              return game;
            });
    var thread = new Thread(opening);
    thread.start();
    thread.join();
    try (var game = opening.get()) {
      System.out.println("pixel " + Integer.toHexString(game.screenshot().argb(4, 4)));
    }
    System.out.println("closed");
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(8, 8);
  }

  @Override
  public void update(double dt, Input input) {}

  @Override
  public Node root() {
    return Node.fill(Rect.centered(Point.ORIGIN, 4, 4), Color.rgb(0x123456));
  }
}
