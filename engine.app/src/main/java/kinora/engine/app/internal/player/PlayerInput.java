package kinora.engine.app.internal.player;

import java.util.function.Supplier;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.InputDevice;
import kinora.engine.app.internal.claim.InputClaims;
import kinora.engine.app.internal.touch.TouchPainter;
import kinora.engine.app.internal.touch.TouchScreen;
import kinora.engine.app.internal.touch.TouchScreen.TouchView;
import kinora.engine.app.ui.Ui;
import org.jspecify.annotations.Nullable;

/** The players' part in a step: joining before the UI, and touch controls and intents after it. */
public final class PlayerInput {
  private final Roster roster;
  private final Supplier<Rect> safeArea;
  private final Joining joining;
  private final TouchScreen touch;
  private final InputClaims buttonClaims = new InputClaims();
  private final InputClaims joinClaims = new InputClaims();
  private final InputClaims touchClaims = new InputClaims();

  /** The safe area is in model units. */
  public PlayerInput(Roster roster, Supplier<Rect> safeArea) {
    this.roster = roster;
    this.safeArea = safeArea;
    joining = new Joining(roster);
    touch = new TouchScreen(roster.firstBindings());
  }

  /** Lets players join, and returns the input without the presses by which they did. */
  public Input beforeUi(Input step, ScenePlayers scene, Ui ui, Enum<?> mode) {
    if (roster.isSolo) {
      return step;
    }
    ButtonIntent button = scene.joinButton;
    boolean open = button != null && !isBusy(ui) && roster.firstBindings().worksIn(button, mode);
    joining.button = open ? button : null;
    return buttonClaims.offer(step, event -> joining.hearButtons(event, buttonClaims));
  }

  /** Works out the intents from what the UI left, and returns that without the fingers taken. */
  public Input afterUi(Input whole, Input left, ScenePlayers scene, Ui ui, Enum<?> mode) {
    roster.touchLayout = scene.touchLayout;
    roster.joinButton = scene.joinButton;
    roster.font = ui::font;
    TouchView view = view(scene, ui, mode);
    touch.beginStep(view);
    Input unjoined = joinClaims.offer(left, event -> joining.hearPointers(event, joinClaims));
    Input rest =
        touchClaims.offer(
            unjoined,
            event -> {
              if (view != null) {
                touch.hear(event, view, touchClaims);
              }
            });
    roster.read(whole, rest, touch.touched, mode);
    return rest;
  }

  /** Returns the top scene's touch controls, if they show. */
  public Node draw(ScenePlayers scene, Ui ui, Enum<?> mode) {
    TouchView view = view(scene, ui, mode);
    return view != null && (view.layout().isAlwaysShown() || isTouchInUse())
        ? touch.draw(view, new TouchPainter(ui.theme(), ui.font()))
        : Node.empty();
  }

  private boolean isTouchInUse() {
    Seat owner = roster.ownerOf(InputDevice.TOUCH);
    return (owner == null ? roster.freeDeviceInUse() : owner.deviceInUse()) == InputDevice.TOUCH;
  }

  private @Nullable TouchView view(ScenePlayers scene, Ui ui, Enum<?> mode) {
    if (scene.touchLayout.controls().isEmpty() || isBusy(ui)) {
      return null;
    }
    Rect safe = safeArea.get();
    Rect area =
        Rect.between(
            ui.fromModel(Point.at(safe.minX(), safe.minY())),
            ui.fromModel(Point.at(safe.maxX(), safe.maxY())));
    return new TouchView(scene.touchLayout, area, ui.toModel(Point.at(1, 0)).x(), mode);
  }

  private static boolean isBusy(Ui ui) {
    return ui.hasPopup() || ui.isCapturing();
  }
}
