package kinora.examples.menus;

import java.util.Optional;
import java.util.function.Supplier;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.Picture;
import kinora.engine.app.ui.ScrollList;
import kinora.engine.app.ui.TextField;
import kinora.engine.app.ui.Ui;

/** The first scene: the main menu, the save slots and the making of a pilot. */
final class Title implements Scene {
  private final Context context;
  private final Preferences prefs;
  private final Ui ui;
  private Color hull = Art.HULLS.get(0);

  Title(Context context, Preferences prefs) {
    this.context = context;
    this.prefs = prefs;
    ui = context.ui();
    prefs.applyTo(context);
    showMenu();
  }

  @Override
  public Node overlay() {
    Bounds visible = context.host().visibleBounds();
    double unit = Math.min(visible.width(), visible.height()) / 720;
    Rect view = Rect.centered(Point.ORIGIN, visible.width() / unit, visible.height() / unit);
    double time = context.time().real();
    return Node.group(
            Art.sky(view, Point.at(20 * time, 0), time),
            Art.planet(Point.at(0, view.minY() - 1300 + 0.16 * view.height()), 1300))
        .scaled(unit);
  }

  private void showMenu() {
    Box buttons =
        Box.column(
            prefs.button("play", this::showSlots).primary(),
            prefs.button("settings", () -> SettingsPanel.open(context, prefs)),
            prefs.button("logbook", () -> Logbook.open(context, prefs)),
            prefs.button("quit", context.host()::quit));
    ui.show(
        Box.column(
                Picture.of(
                    96, 96, () -> Art.star(40).rotated(0.12 * Math.sin(context.time().real()))),
                Label.of("Starfall").title().scale(4).color(Color.WHITE),
                Label.of(prefs.text("tagline")).color(Color.rgb(0xAEB4DC)).align(Text.Align.CENTER),
                buttons.width(320).padding(0, 36))
            .gap(4));
  }

  private void showSlots() {
    ScrollList slots = ScrollList.of().id("slots");
    for (int number = 1; number <= Pilot.SLOTS; number++) {
      slots.add(slotRow(number));
    }
    ui.show(
        Box.panel(
                Label.of(prefs.text("slots")).heading(),
                slots,
                prefs.button("back", this::showMenu))
            .gap(20)
            .width(620)
            .onBack(this::showMenu));
  }

  private Box slotRow(int number) {
    Loaded<Pilot> loaded = context.saves().load(Pilot.slot(number));
    Optional<Pilot> pilot = loaded.value();
    boolean empty = loaded.status() == LoadStatus.MISSING;
    Stroke dashed = Stroke.of(2).withDash(0, 3, 6.42);
    Node vacant = Node.stroke(Circle.of(Point.ORIGIN, 15), ui.theme().muted(), dashed);
    Node emblem = pilot.map(p -> Art.ship(p.hull()).scaled(0.8)).orElse(vacant);
    Label name =
        pilot.isPresent()
            ? Label.of(pilot.get().name())
            : Label.of(prefs.text(empty ? "empty" : "unreadable"));
    Supplier<String> detail =
        pilot.isPresent()
            ? prefs.text("progress", number, pilot.get().stars())
            : prefs.text("slot", number);
    Box card =
        Box.row(Picture.of(44, 44, () -> emblem), Box.column(name, Label.of(detail).note()).gap(0));
    Runnable choose = () -> pilot.ifPresentOrElse(p -> fly(number, p), () -> showNewPilot(number));
    return Box.row(
        Button.of(card.gap(16), choose)
            .id("slot-" + number)
            .grow()
            .enabledWhen(() -> empty || pilot.isPresent()),
        Button.of(prefs.text("erase"), () -> confirmErase(number))
            .id("erase-" + number)
            .visibleWhen(() -> !empty));
  }

  private void confirmErase(int number) {
    Runnable erase =
        () -> {
          context.saves().delete(Pilot.slot(number));
          ui.close();
          showSlots();
        };
    ui.open(
        Box.panel(
                Label.of(prefs.text("erase-title", number)).heading(),
                Label.of(prefs.text("erase-warning")),
                Box.row(
                    prefs.button("keep", ui::close).primary().grow(),
                    prefs.button("erase", erase).grow()))
            .gap(20)
            .width(460));
  }

  private void showNewPilot(int number) {
    TextField name = TextField.of("").hint(prefs.text("name")).maxLength(16).id("name");
    Runnable launch =
        () -> fly(number, new Pilot(name.text().isBlank() ? "Nova" : name.text(), hull, 0));
    Box paints = Box.row().at(Anchor.CENTER);
    for (Color color : Art.HULLS) {
      paints.add(
          new Swatch(color, () -> hull).draggable(color).id("paint-" + Art.HULLS.indexOf(color)));
    }
    Picture ship =
        Picture.of(150, 150, () -> Art.ship(hull).scaled(2.3))
            .onDrop(Color.class, color -> hull = color)
            .at(Anchor.CENTER)
            .id("ship");
    ui.show(
        Box.panel(
                Label.of(prefs.text("new-pilot")).heading(),
                name.onSubmit(text -> ui.focus("launch")),
                ship,
                paints,
                Label.of(prefs.text("paint")).note().align(Text.Align.CENTER),
                Box.row(
                    prefs.button("back", this::showSlots).grow(),
                    prefs.button("launch", launch).primary().grow()))
            .gap(18)
            .width(520)
            .onBack(this::showSlots));
  }

  private void fly(int number, Pilot pilot) {
    context.scenes().fade(0.4).replace(next -> new Flight(next, prefs, Pilot.slot(number), pilot));
  }
}
