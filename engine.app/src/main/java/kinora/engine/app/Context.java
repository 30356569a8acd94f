package kinora.engine.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import kinora.engine.api.AssetScope;
import kinora.engine.api.Host;
import kinora.engine.api.Registration;
import kinora.engine.api.shape.Point;
import kinora.engine.app.analytics.Analytics;
import kinora.engine.app.choreography.Director;
import kinora.engine.app.effects.FollowCamera;
import kinora.engine.app.effects.Particles;
import kinora.engine.app.intent.Bindings;
import kinora.engine.app.intent.Players;
import kinora.engine.app.internal.scene.SceneContext;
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

/**
 * What a scene has besides the {@link Host}. Each scene gets its own: its assets, entities, UI,
 * particles, timers, subscriptions and handlers end when it leaves. Use it on the frame thread.
 */
public sealed interface Context permits SceneContext {
  /** Returns the host: the window, the seed, the logical resolution, services and {@code quit}. */
  Host host();

  /**
   * Returns a {@linkplain Host#service service} for this scene. For {@code Audio} that is a scope,
   * the same at each call: it listens through the scene's cameras, and its voices and bus effects
   * end when the scene leaves. Any other service is the host's own.
   *
   * @throws IllegalStateException if there is none
   */
  <S> S service(Class<S> type);

  /** Returns the app's stack of scenes. */
  Scenes scenes();

  /** Returns the app's mode. */
  Modes modes();

  /** Returns the app's clocks and time scale. */
  Time time();

  /** Returns the app's display settings. */
  Display display();

  /** Returns the first player's controls, for a screen that rebinds them. */
  Bindings bindings();

  /** Returns the app's players. Joining that is allowed here is allowed in this scene alone. */
  Players players();

  /**
   * Sets this scene's sticks and buttons for a touch screen. They work while it is on top and has
   * no popup open, in the modes of their intents.
   *
   * @throws IllegalArgumentException if the config does not list one of the intents
   */
  void setTouchControls(TouchControls controls);

  /** Returns the app's saves. */
  Saves saves();

  /** Returns the app's analytics, which do nothing unless the config gives a sink. */
  Analytics analytics();

  /**
   * Returns the folder for the player's files, which may not exist yet. A replay, and a headless
   * run whose config names no folder, get a temporary one that is deleted at exit.
   */
  Path dataPath();

  /**
   * Returns the player's language as a BCP 47 tag, such as {@code pt-BR}: the system's, the
   * browser's or the web portal's. A headless run gets {@code en}, and a replay the recorded one.
   */
  String language();

  /** Returns the app's events. Subscriptions made here end with this scene. */
  Events events();

  /** Returns the app's commands. Handlers added here end with this scene. */
  Commands commands();

  /** Returns this scene's timers that count simulated time. */
  Timers timers();

  /** Returns this scene's timers that count real time, in every mode, while it is on top. */
  Timers realTimers();

  /** Returns this scene's player of choreography. */
  Director director();

  /** Returns this scene's assets, which are released when it leaves. */
  AssetScope assets();

  /** Returns this scene's entities and systems. The app turns and draws them. */
  Ecs ecs();

  /** Returns this scene's widgets. */
  Ui ui();

  /** Returns this scene's particles, which move in simulated time. */
  Particles particles();

  /** Returns the first camera over this scene's terrain, actors and particles. */
  FollowCamera camera();

  /**
   * Adds a camera, which the app moves as it does the first, and draws over those before it. Give
   * it a {@linkplain FollowCamera#setViewport(kinora.engine.api.shape.Rect) viewport}, or a part of
   * a {@linkplain FollowCamera#setSplit split screen}.
   */
  FollowCamera addCamera();

  /**
   * Removes a camera, and does nothing if it is not there. If it was the first, the next becomes
   * {@link #camera}.
   *
   * @throws IllegalArgumentException if it is the scene's only one
   */
  void removeCamera(FollowCamera camera);

  /** Returns this scene's cameras as they are now, from the back to the front. */
  List<FollowCamera> cameras();

  /** Returns the frontmost camera that draws at a place on the screen, such as a pointer's. */
  Optional<FollowCamera> cameraAt(Point screen);

  /** Despawns an entity at the end of this step, so that events and commands still find it. */
  void despawnLater(long entity);

  /** Adds a step of physics, which is given each simulated {@code dt} between the ECS's phases. */
  Registration onPhysics(DoubleConsumer step);

  /**
   * Saves a value every so many seconds that this scene or one above it simulates, after a frame's
   * last step, once more just before {@link Scene#leave}, and when a browser's tab is hidden. After
   * the game has deleted the slot or saved something else in it, the value is written only once it
   * has changed.
   *
   * @param value must change nothing, since it is also asked when the game writes to the slot
   */
  <T extends Record> Registration autosave(SaveSlot<T> slot, double seconds, Supplier<T> value);

  /** Has something closed when this scene leaves, the last one first, and returns it. */
  <T extends AutoCloseable> T own(T resource);
}
