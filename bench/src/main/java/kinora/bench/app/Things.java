package kinora.bench.app;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import kinora.engine.api.Registration;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.app.Context;
import kinora.engine.app.choreography.Choreography;
import kinora.engine.app.effects.Emitter;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.CollisionWorld;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Owner;
import kinora.engine.ecs.projection.Tween;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;
import kinora.services.physics.Physics;
import kinora.services.physics.PhysicsConfig;
import kinora.services.physics.RigidBody;
import kinora.services.physics.Simulation;

/** The things of which a game can have many, each with a way to add one and to take it away. */
final class Things {
  private static final Emitter IDLE = Emitter.of(0);
  private static final Sound BEEP = Sound.generate(0.1, t -> 0);
  private static final RigidBody BALL = RigidBody.dynamic(Circle.of(Point.ORIGIN, 4));

  private final Context context;
  private final Entities entities;

  Things(Context context) {
    this.context = context;
    entities = context.ecs().entities();
  }

  IntFunction<Registration> adder(String thing) {
    return switch (thing) {
      case "timers" -> i -> context.timers().after(10 + i * 7919 % 1000, () -> {});
      case "listeners" -> this::listener;
      case "handlers" -> this::handler;
      case "physicsSteps" -> i -> context.onPhysics(dt -> {});
      case "streams" -> i -> context.particles().stream(IDLE, Point.ORIGIN)::stop;
      case "choreographies" -> this::choreography;
      case "owned" -> i -> context.own(context.assets().child())::close;
      case "scopes" -> i -> context.assets().child()::close;
      case "componentListeners" -> i -> entities.onRemoved(Owner.class, (entity, owner) -> {});
      case "tweens" -> this::tween;
      case "owners" -> this::owner;
      case "colliders" -> colliders();
      case "bodies", "joints", "rays" -> bodies(thing);
      case "voices" -> i -> context.host().service(Audio.class).play(BEEP)::stop;
      case "work" -> this::work;
      default -> throw new IllegalArgumentException(thing);
    };
  }

  /** With an event of a type that these listeners do not hear. */
  private Registration listener(int i) {
    context.events().emit(i);
    return context.events().on(String.class, event -> {});
  }

  private Registration handler(int i) {
    context.commands().submit(i);
    Class<?> type = i == 0 ? Integer.class : String.class;
    return context.commands().handle(type, command -> {});
  }

  private Registration choreography(int i) {
    Choreography dance = Choreography.of("dance" + i).step(1);
    context.director().play(dance);
    return () -> context.director().stop(dance);
  }

  private Registration tween(int i) {
    long entity = entities.spawn(Transform.IDENTITY);
    context.ecs().extensions().setRest(entity, List.of(Transform.IDENTITY));
    context.ecs().extensions().viewOf(entity).tween(Tween.of(9).to(Transform.X, i));
    return despawning(entity);
  }

  private Registration owner(int i) {
    entities.spawn(new Owner(i));
    return () -> entities.despawnOwnedBy(i);
  }

  private Registration work(int i) {
    var work = new CompletableFuture<Integer>();
    context.host().inbox().whenDone(work, result -> {}, failure -> {});
    return () -> work.complete(i);
  }

  private IntFunction<Registration> colliders() {
    CollisionWorld world = CollisionWorld.withCellSize(32);
    return i -> {
      Point at = place(i);
      Collider collider = world.add(Collider.Kind.SOLID, Aabb.fromCenter(at.x(), at.y(), 4, 4));
      return () -> world.remove(collider);
    };
  }

  /** Each may be hinged to the one ground, or be looked for as it is added. */
  private IntFunction<Registration> bodies(String thing) {
    Simulation physics =
        context.host().service(Physics.class).simulate(context.ecs(), PhysicsConfig.ofScale(50));
    context.onPhysics(physics::step);
    long ground = entities.spawn(RigidBody.fixed(Circle.of(Point.ORIGIN, 4)), Transform.at(0, -99));
    return i -> {
      Point at = place(i);
      long ball = entities.spawn(BALL, Transform.at(at));
      if (thing.equals("joints")) {
        physics.hinge(ground, ball, at);
      } else if (thing.equals("rays")) {
        return despawning(physics.raycast(at.translated(-9, 0), at).orElseThrow().entity());
      }
      return despawning(ball);
    };
  }

  private Registration despawning(long entity) {
    return () -> entities.despawn(entity);
  }

  private static Point place(int i) {
    return Point.at(i % 256 * 20, (i >> 8) * 20);
  }
}
