package kinora.bench.gpu;

import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import java.util.List;
import kinora.bench.draw.KinoraSide;
import kinora.bench.draw.Scenes;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** The engine as a headless game on a GPU backend. */
public record GpuSide(KinoraSide engine) implements DeviceSide {
  /** Draws one of the software backend's scenes, with a node for each sprite. */
  public static GpuSide ofScene(String backend, String name) {
    return new GpuSide(new KinoraSide(backend, name, 1, 1));
  }

  /** Draws upright sprites through the bulk node. */
  public static GpuSide inBulk(String backend, Swarm swarm) {
    Sprite[] sprites =
        swarm.images().stream()
            .map(argb -> Sprite.of(Image.ofArgb(swarm.size(), swarm.size(), argb)))
            .toArray(Sprite[]::new);
    List<Node> frames = swarm.frames().stream().map(members -> frame(sprites, members)).toList();
    return new GpuSide(new KinoraSide(backend, 1, host -> frames));
  }

  @Override
  public void draw() {
    engine.draw();
  }

  @Override
  public void finish() {
    engine.screenshot();
  }

  @Override
  public int[] pixels() {
    return engine.pixels();
  }

  @Override
  public void close() {
    engine.close();
  }

  private static Node frame(Sprite[] sprites, List<Swarm.Member> members) {
    return Node.group(
        Node.fill(Rect.centered(Point.ORIGIN, WIDTH, HEIGHT), Color.argb(Scenes.BACKGROUND)),
        Node.batch(
            batch -> {
              for (Swarm.Member member : members) {
                batch.sprite(sprites[member.image()], member.x(), member.y());
              }
            }));
  }
}
