package kinora.bench.gpu;

import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kinora.bench.draw.Scenes;
import kinora.bench.draw.Sketch;

/**
 * Two frames of sprites, as plain numbers that any engine can draw.
 *
 * @param size the pixels along the side of each image
 * @param images the straight-alpha pixels of each image
 * @param filtered whether the sprites need bilinear sampling
 */
public record Swarm(int size, List<int[]> images, boolean filtered, List<List<Member>> frames) {
  /** A sprite, by its centre from the middle of the frame with y up, turned anticlockwise. */
  public record Member(int image, float x, float y, float radians, float scale) {}

  /** Returns one of the scenes of sprites that the software backend is timed on. */
  public static Swarm ofScene(String name) {
    List<List<Member>> frames = List.of(members(name, 0), members(name, 1));
    return new Swarm(Scenes.SPRITE_SIZE, List.of(Scenes.sprite()), !name.equals("sprites"), frames);
  }

  /** Returns small sprites that use 16 images in random order. */
  public static Swarm crowd(int count) {
    var random = new Random(1);
    List<int[]> images = Stream.generate(() -> dot(random.nextInt(1 << 24))).limit(16).toList();
    List<Member> before = new ArrayList<>();
    List<Member> after = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      float x = (random.nextFloat() - 0.5f) * WIDTH;
      float y = (random.nextFloat() - 0.5f) * HEIGHT;
      before.add(new Member(random.nextInt(images.size()), x, y, 0, 1));
    }
    for (Member m : before) {
      after.add(
          new Member(m.image, m.x + random.nextFloat(-3, 3), m.y + random.nextFloat(-3, 3), 0, 1));
    }
    return new Swarm(8, images, true, List.of(before, after));
  }

  /** Returns the same with only the first few sprites. */
  public Swarm first(int count) {
    return new Swarm(
        size,
        images,
        filtered,
        frames.stream().<List<Member>>map(all -> new ArrayList<>(all.subList(0, count))).toList());
  }

  private static List<Member> members(String scene, int frame) {
    List<Member> members = new ArrayList<>();
    Scenes.describe(
        scene,
        frame,
        1,
        (SpriteSketch)
            (x, y, radians, scale) ->
                members.add(
                    new Member(
                        0,
                        (float) (x - WIDTH / 2.0),
                        (float) (HEIGHT / 2.0 - y),
                        (float) -radians,
                        (float) scale)));
    return members;
  }

  /** Returns a disc of 8 x 8 that fades out before its border, where engines' edges differ. */
  private static int[] dot(int rgb) {
    int[] argb = new int[64];
    for (int i = 0; i < argb.length; i++) {
      int row = i / 8;
      double fade = Math.max(0, 1 - Math.hypot(i % 8 - 3.5, row - 3.5) / 3.5);
      argb[i] = (int) (255 * fade) << 24 | rgb;
    }
    return argb;
  }

  /** A sketch for scenes that hold only sprites. */
  private interface SpriteSketch extends Sketch {
    @Override
    default void circle(double x, double y, double radius, int color) {
      throw new UnsupportedOperationException();
    }

    @Override
    default void rect(double x, double y, double width, double height, int color) {
      throw new UnsupportedOperationException();
    }

    @Override
    default void polygon(double[] corners, int color) {
      throw new UnsupportedOperationException();
    }

    @Override
    default void line(double x0, double y0, double x1, double y1, double width, int color) {
      throw new UnsupportedOperationException();
    }

    @Override
    default void text(String characters, double x, double y, double size, int color) {
      throw new UnsupportedOperationException();
    }
  }
}
