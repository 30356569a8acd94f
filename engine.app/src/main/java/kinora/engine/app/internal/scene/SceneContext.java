package kinora.engine.app.internal.scene;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import kinora.engine.api.AssetScope;
import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.Registration;
import kinora.engine.api.input.Input;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.internal.hosting.MemberList;
import kinora.engine.api.internal.hosting.ScopedService;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.Context;
import kinora.engine.app.Display;
import kinora.engine.app.Insets;
import kinora.engine.app.Scene;
import kinora.engine.app.Scenes;
import kinora.engine.app.analytics.Analytics;
import kinora.engine.app.choreography.Director;
import kinora.engine.app.effects.FollowCamera;
import kinora.engine.app.effects.Particles;
import kinora.engine.app.intent.Bindings;
import kinora.engine.app.intent.Players;
import kinora.engine.app.internal.choreography.SceneChoreography;
import kinora.engine.app.internal.clock.TimerQueue;
import kinora.engine.app.internal.dispatch.SceneMessages;
import kinora.engine.app.internal.player.ScenePlayers;
import kinora.engine.app.internal.touch.TouchLayout;
import kinora.engine.app.message.Commands;
import kinora.engine.app.message.Events;
import kinora.engine.app.mode.Modes;
import kinora.engine.app.mode.Time;
import kinora.engine.app.mode.Timers;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import kinora.engine.app.ui.TouchControls;
import kinora.engine.app.ui.Ui;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.entity.Phase;
import org.jspecify.annotations.Nullable;

/** One scene, with all that it owns. */
public final class SceneContext implements Context {
  private static final Scene BLANK = new Scene() {};

  final TimerQueue timers = new TimerQueue();
  final TimerQueue realTimers = new TimerQueue();
  final SceneChoreography director;
  final SceneCameras cameras;
  final SceneAutosaves autosaves;
  final ScenePlayers players;
  final MemberList<DoubleConsumer> physics = new MemberList<>();

  private final SharedParts shared;
  private final Scenes scenes;
  private final SceneMessages messages;
  private final AssetScope assets;
  private final Ui ui;
  private final Particles particles;
  private final Closer belongings = new Closer();
  private final Queue<Long> doomed = new ArrayDeque<>();
  private final Map<Class<?>, AutoCloseable> scopes = new HashMap<>();
  private Scene scene = BLANK;
  private @Nullable Ecs ecs;
  private boolean hasLeft;

  /** The seconds that this scene has simulated in this frame. */
  private double simulated;

  SceneContext(SharedParts shared, Scenes scenes) {
    this.shared = shared;
    this.scenes = scenes;
    messages = new SceneMessages(shared.messages);
    belongings.add(messages);
    director = new SceneChoreography(messages);
    assets = shared.host.assets().child();
    ui = Ui.of(shared.host);
    particles = Particles.of(shared.host.seed());
    cameras = new SceneCameras(shared.host);
    autosaves = new SceneAutosaves(shared);
    players = new ScenePlayers(shared.roster);
  }

  void make(Function<? super Context, ? extends Scene> maker) {
    keepUiSafe();
    scene = requireNonNull(maker.apply(this), "The function that makes a scene returned null");
  }

  public Scene scene() {
    return scene;
  }

  void beginFrame() {
    keepUiSafe();
    if (ecs != null) {
      ecs.beginFrame(shared.host.frameSeconds());
    }
  }

  private void keepUiSafe() {
    Insets safe = shared.display.safeArea();
    ui.setSafeArea(safe.left(), safe.top(), safe.right(), safe.bottom());
  }

  void runInputPhase(Input input) {
    if (ecs != null) {
      ecs.entities().setResource(Ecs.INPUT, input);
      ecs.run(Phase.INPUT, 0);
    }
  }

  void run(Phase phase, double dt) {
    if (ecs != null) {
      ecs.run(phase, dt);
    }
  }

  void despawnPending() {
    for (Long entity = doomed.poll(); entity != null; entity = doomed.poll()) {
      if (ecs().entities().isAlive(entity)) {
        ecs().entities().despawn(entity);
      }
    }
  }

  /** Counts the seconds that this scene simulates in a step. */
  void simulate(double dt) {
    simulated += dt;
    cameras.simulate(dt);
  }

  /** Returns the seconds that the scene has simulated in this frame. */
  double simulated() {
    return simulated;
  }

  void endFrame(boolean fadingOut) {
    autosaves.endFrame(simulated, fadingOut);
    if (ecs != null) {
      ecs.endFrame();
      if (shared.host.inspector().isEnabled()) {
        ecs.systemTimes()
            .forEach((name, seconds) -> shared.host.inspector().timing("systems/" + name, seconds));
      }
    }
    particles.update(simulated);
    cameras.endFrame();
    simulated = 0;
  }

  int entityCount() {
    return ecs == null ? 0 : ecs.entities().size();
  }

  /** Returns the picture, with touch controls under the UI. */
  Node draw(Node touchControls) {
    Node views = cameras.draw(scene, this::aboveTerrain);
    return Node.group(scene.postProcess(views), scene.overlay(), touchControls, ui.node());
  }

  private Node aboveTerrain() {
    Node actors = scene.actors(ecs == null ? Node.empty() : ecs.node());
    // For a scene that draws its entities by layers, or in a way of its own.
    Node colliders =
        ecs == null ? Node.empty() : shared.host.inspector().outlines(Inspector.COLLIDERS, ecs);
    return Node.group(actors, particles.node(), colliders);
  }

  /** Has the scene leave, and ends all that it owns but its assets. */
  void close() {
    try (belongings) {
      try {
        // First, since leaving may take apart what the autosaves read, or save something later.
        autosaves.end(!BLANK.equals(scene));
        scene.leave();
      } finally {
        hasLeft = true;
      }
    }
  }

  @Override
  public Host host() {
    return shared.host;
  }

  @Override
  public <S> S service(Class<S> type) {
    S service = shared.host.service(type);
    return service instanceof ScopedService scoped
        ? type.cast(scopes.computeIfAbsent(type, key -> own(scoped.scope(cameras::views))))
        : service;
  }

  @Override
  public Scenes scenes() {
    return scenes;
  }

  @Override
  public Modes modes() {
    return shared.modes;
  }

  @Override
  public Time time() {
    return shared.clocks;
  }

  @Override
  public Display display() {
    return shared.display;
  }

  @Override
  public Bindings bindings() {
    return shared.roster.firstBindings();
  }

  @Override
  public Players players() {
    return players;
  }

  @Override
  public void setTouchControls(TouchControls controls) {
    players.setTouchControls((TouchLayout) requireNonNull(controls, "controls"));
  }

  @Override
  public Saves saves() {
    return shared.saves;
  }

  @Override
  public Analytics analytics() {
    return shared.tracker;
  }

  @Override
  public Path dataPath() {
    return shared.dataPath();
  }

  @Override
  public String language() {
    return shared.language();
  }

  @Override
  public Events events() {
    return messages;
  }

  @Override
  public Commands commands() {
    return messages;
  }

  @Override
  public Timers timers() {
    return timers;
  }

  @Override
  public Timers realTimers() {
    return realTimers;
  }

  @Override
  public Director director() {
    return director;
  }

  @Override
  public AssetScope assets() {
    return assets;
  }

  @Override
  public Ecs ecs() {
    if (ecs == null) {
      ecs = Ecs.of(shared.options.lookup);
      ecs.setTiming(shared.host.inspector().isEnabled());
    }
    return ecs;
  }

  @Override
  public Ui ui() {
    return ui;
  }

  @Override
  public Particles particles() {
    return particles;
  }

  @Override
  public FollowCamera camera() {
    return cameras.all().get(0);
  }

  @Override
  public FollowCamera addCamera() {
    return cameras.add();
  }

  @Override
  public void removeCamera(FollowCamera camera) {
    cameras.remove(camera);
  }

  @Override
  public List<FollowCamera> cameras() {
    return cameras.all();
  }

  @Override
  public Optional<FollowCamera> cameraAt(Point screen) {
    return cameras.at(screen);
  }

  @Override
  public void despawnLater(long entity) {
    doomed.add(entity);
  }

  @Override
  public Registration onPhysics(DoubleConsumer step) {
    return physics.add(requireNonNull(step, "step"));
  }

  @Override
  public <T extends Record> Registration autosave(
      SaveSlot<T> slot, double seconds, Supplier<T> value) {
    return autosaves.add(slot, seconds, value);
  }

  @Override
  public <T extends AutoCloseable> T own(T resource) {
    requireNonNull(resource, "resource");
    belongings.add(() -> closeOwned(resource));
    if (hasLeft) {
      belongings.close();
    }
    return resource;
  }

  private static void closeOwned(AutoCloseable resource) {
    try {
      resource.close();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException("Something that a scene owned failed to close: " + e, e);
    }
  }
}
