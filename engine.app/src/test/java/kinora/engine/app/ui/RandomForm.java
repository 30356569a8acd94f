package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.Control;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;

/** A form with every kind of control, whose callbacks rearrange it, and random events for it. */
final class RandomForm implements World {
  private static final List<Key> TAPPED =
      List.of(
          Key.UP,
          Key.DOWN,
          Key.LEFT,
          Key.RIGHT,
          Key.TAB,
          Key.TAB,
          Key.ENTER,
          Key.SPACE,
          Key.ESCAPE,
          Key.BACKSPACE,
          Key.DELETE,
          Key.HOME,
          Key.END,
          Key.PAGE_UP,
          Key.PAGE_DOWN,
          Key.A,
          Key.X,
          Key.V);
  private static final List<Key> HELD = List.of(Key.LEFT_SHIFT, Key.LEFT_CONTROL, Key.DOWN, Key.W);
  private static final List<GamepadButton> PAD =
      List.of(
          GamepadButton.SOUTH,
          GamepadButton.EAST,
          GamepadButton.DPAD_UP,
          GamepadButton.START,
          GamepadButton.RIGHT_BUMPER);

  final Ui ui;

  /** Every callback and cue, in order. */
  final List<Object> heard = new ArrayList<>();

  /** Every edge that the game was left, in order. */
  final List<Object> left = new ArrayList<>();

  /** What a game could read of the UI at the start of the last step. */
  List<Object> read = List.of();

  private final TextField name = TextField.of("Ada").width(160).id("name");
  private final Toggle more = Toggle.of("More", false).id("more");
  private final ScrollList list = ScrollList.of().height(150).id("list");
  private final TextField notes = TextField.of("one\ntwo\nthree\nfour").lines(2).id("notes");
  private final Dropdown<Integer> pick =
      Dropdown.of(IntStream.range(0, 60).boxed().toList(), 30)
          .format(n -> "Wm".substring(n % 2) + n);
  private final Tabs tabs = Tabs.empty();

  private RandomForm(Host host) {
    ui = Ui.of(host);
    ui.onCue(heard::add);
    IntStream.range(0, 8).forEach(i -> list.add(button("row" + i, () -> {})));
    ui.setHud(TextField.of("").onSubmit(heard::add).height(200).width(200).at(Anchor.LEFT));
    tabs.tab("Notes", notes.onChange(heard::add).onSubmit(heard::add))
        .tab("Pick", pick.onChange(value -> heard.add("picked")))
        .onChange(page -> heard.add("page " + page));
    ui.show(
        Box.panel(
                name.onChange(heard::add).onSubmit(heard::add),
                more.onChange(heard::add),
                Slider.of("Level", 0, 1, 0.5).onChange(heard::add).visibleWhen(more::isOn),
                Box.row(
                    button("item", () -> {}).draggable(7).grow(),
                    button("slot", () -> {}).onDrop(Integer.class, heard::add).grow()),
                Box.row(list.grow(), tabs.width(300)),
                Box.row(
                    button("ask", this::ask).grow(),
                    button("bind", () -> ui.capture(this::bind)).grow(),
                    button("add", () -> list.add(button("extra", () -> {}))).grow()))
            .width(640));
  }

  static Headless<RandomForm> start() {
    Headless<RandomForm> game = Game.of(RandomForm::new).headless(128, 72);
    game.connectGamepad(0, "Pad");
    game.frameWithoutDrawing(0);
    return game;
  }

  /** Returns what a player might do next, as single events. */
  static List<Consumer<Headless<?>>> gesture(Random random) {
    Key tapped = TAPPED.get(random.nextInt(TAPPED.size()));
    Key held = HELD.get(random.nextInt(HELD.size()));
    GamepadButton button = PAD.get(random.nextInt(PAD.size()));
    int x = random.nextInt(100);
    int y = 10 + random.nextInt(52);
    int notches = random.nextInt(5) - 2;
    Consumer<Headless<?>> move = game -> game.movePointer(x, y);
    Consumer<Headless<?>> down = game -> game.press(0, PointerButton.PRIMARY);
    Consumer<Headless<?>> up = game -> game.release(0, PointerButton.PRIMARY);
    return switch (random.nextInt(17)) {
      case 0, 1, 2, 3, 4 -> List.of(game -> game.press(tapped), game -> game.release(tapped));
      case 5 -> List.of(random.nextInt(3) == 0 ? g -> g.press(held) : g -> g.release(held));
      case 6, 7 -> List.of(game -> game.type("W"), game -> game.type("é"), game -> game.type("m"));
      case 8 -> List.of(move);
      case 9, 10 -> List.of(move, down, up);
      case 11 -> List.of(down, move, up);
      case 12 -> List.of(game -> game.scroll(0, notches));
      case 13 -> List.of(game -> game.press(0, button), game -> game.release(0, button));
      case 14 -> List.of(down, game -> game.setFocused(false), game -> game.setFocused(true));
      case 15 -> List.of(pointAt("item"), down, pointAt("slot"), up);
      default -> List.of(game -> game.removePointer(0));
    };
  }

  /** Aims at where a widget is in a new form. */
  private static Consumer<Headless<?>> pointAt(String id) {
    try (var fresh = start()) {
      Point place = fresh.world().ui.locate(id);
      return game -> game.movePointer(place);
    }
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(1280, 720);
  }

  @Override
  public void update(double dt, Input input) {
    read =
        List.of(
            name.text(),
            name.frame(),
            list.offset(),
            list.frame(),
            notes.text(),
            tabs.selected(),
            pick.value(),
            pick.isOpen(),
            ui.focused().toString());
    ui.claim(input).inOrder().forEach(this::note);
    ui.update(dt);
  }

  @Override
  public Node root() {
    return ui.node();
  }

  private void note(Input event) {
    for (Key key : Key.values()) {
      note(key, event.key(key));
    }
    for (Pointer pointer : event.pointers()) {
      note(pointer.position(), pointer.primary());
    }
    PAD.forEach(button -> event.gamepad().ifPresent(pad -> note(button, pad.button(button))));
    if (!event.text().isEmpty() || event.wheelY() != 0) {
      left.add(event.text() + event.wheelY());
    }
  }

  private void note(Object control, ButtonState state) {
    if (state.wasPressed() || state.wasReleased()) {
      left.add(control + " " + state);
    }
  }

  private Button button(String id, Runnable action) {
    Runnable noted =
        () -> {
          heard.add(id);
          action.run();
        };
    return Button.of(id, noted).id(id);
  }

  private void ask() {
    ui.open(Box.panel(TextField.of("").onChange(heard::add), button("close", ui::close)));
  }

  private boolean bind(Input input) {
    return Control.pressed(input).filter(heard::add).isPresent();
  }
}
