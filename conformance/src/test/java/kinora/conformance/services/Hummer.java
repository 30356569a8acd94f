package kinora.conformance.services;

import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;

/** A game that loops one sound, and says if that ever ends. */
public final class Hummer implements World {
  private Hummer(Host host) {
    host.service(Audio.class)
        .play(Sound.generate(0.1, t -> 0.5 * Math.sin(2 * Math.PI * 440 * t)))
        .setLooping(true)
        .whenEnded(() -> System.out.println("the sound ended"));
  }

  public static void main(String[] args) {
    Game.of(Hummer::new).size(64, 64).backend("software").frameCap(10).run(args);
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(64, 64);
  }

  @Override
  public void update(double dt, Input input) {}

  @Override
  public Node root() {
    return Node.empty();
  }
}
