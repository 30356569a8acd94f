package kinora.bench.web;

import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinora.bench.gpu.Swarm;

/** The crowd of {@code vulkan.submit}, kept moving. {@code pixi-flock.js} moves it the same way. */
final class Flock {
  final Swarm crowd = Swarm.crowd(100_000);
  final List<Bird> birds = new ArrayList<>();

  /** A sprite, from the middle of the frame with y up, and its speed in pixels a frame. */
  static final class Bird {
    int image;
    double x;
    double y;
    double speedX;
    double speedY;

    void move() {
      x += speedX;
      y += speedY;
      if (Math.abs(x) > WIDTH / 2.0) {
        speedX = -speedX;
      }
      if (Math.abs(y) > HEIGHT / 2.0) {
        speedY = -speedY;
      }
    }
  }

  Flock() {
    var random = new Random(2);
    for (Swarm.Member member : crowd.frames().get(0)) {
      var bird = new Bird();
      bird.image = member.image();
      bird.x = member.x();
      bird.y = member.y();
      bird.speedX = 6 * random.nextDouble() - 3;
      bird.speedY = 6 * random.nextDouble() - 3;
      birds.add(bird);
    }
  }
}
