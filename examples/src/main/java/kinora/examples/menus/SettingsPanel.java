package kinora.examples.menus;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Text;
import kinora.engine.api.window.WindowMode;
import kinora.engine.app.Context;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Choice;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.ScrollList;
import kinora.engine.app.ui.Slider;
import kinora.engine.app.ui.Strings;
import kinora.engine.app.ui.Toggle;
import kinora.engine.app.ui.Ui;

/** The popup of display settings and controls, for the title screen and the pause menu alike. */
final class SettingsPanel {
  private static final double COLUMN = 450;

  private final Context context;
  private final Preferences prefs;
  private final Ui ui;

  private SettingsPanel(Context context, Preferences prefs) {
    this.context = context;
    this.prefs = prefs;
    ui = context.ui();
  }

  static void open(Context context, Preferences prefs) {
    context.ui().open(new SettingsPanel(context, prefs).build());
  }

  private Box build() {
    Box columns = Box.row(display().grow(), controls().grow()).gap(28).folding();
    return Box.panel(
            Label.of(prefs.text("settings")).heading(),
            ScrollList.of(columns),
            Box.row(Box.spacer(), prefs.button("done", ui::close).primary().width(200)))
        .gap(20)
        .width(2 * COLUMN + 90);
  }

  private Box display() {
    Strings strings = prefs.strings;
    return Box.column(
        Label.of(prefs.text("display")).note(),
        Choice.of(prefs.text("window"), List.of(WindowMode.values()), prefs.mode)
            .format(mode -> strings.get(mode.name().toLowerCase(Locale.ROOT)))
            .onChange(mode -> change(() -> prefs.mode = mode))
            .id("window"),
        Toggle.of(prefs.text("vsync"), prefs.vsync)
            .onChange(on -> change(() -> prefs.vsync = on))
            .tooltip(prefs.text("vsync-hint"))
            .id("vsync"),
        Slider.of(prefs.text("shake"), 0, 1, prefs.shake)
            .onChange(value -> change(() -> prefs.shake = value))
            .id("shake"),
        Choice.of(prefs.text("size"), Preferences.SIZES, prefs.size)
            .format(size -> size + "%")
            .onChange(size -> change(() -> prefs.size = size))
            .id("size"),
        Toggle.of(prefs.text("light"), prefs.light)
            .onChange(on -> change(() -> prefs.light = on))
            .id("light"),
        Choice.of(prefs.text("language"), strings.languages(), strings.language())
            .format(language -> strings.get("language-name"))
            .onChange(language -> change(() -> strings.setLanguage(language)))
            .id("language"));
  }

  private Box controls() {
    Box column = Box.column(Label.of(prefs.text("controls")).note());
    for (ButtonIntent intent : context.bindings().buttons()) {
      if (!intent.equals(Menus.PAUSE)) {
        Label bound = Label.of(() -> describe(intent)).note().align(Text.Align.RIGHT);
        Box row = Box.row(Label.of(prefs.text(intent.name())), bound.grow());
        column.add(Button.of(row, () -> listenFor(intent)).id(intent.name()));
      }
    }
    return column.add(prefs.button("defaults", context.bindings()::reset));
  }

  private String describe(ButtonIntent intent) {
    List<Control> controls = context.bindings().controls(intent);
    return controls.stream().map(Control::label).collect(Collectors.joining("  ·  "));
  }

  private void listenFor(ButtonIntent intent) {
    Label prompt = Label.of(prefs.text("press")).id("prompt");
    ui.open(
        Box.panel(
                Label.of(prefs.text(intent.name())).heading(),
                prompt,
                Label.of(prefs.text("press-cancel")).note())
            .width(480));
    ui.captureControl(
        context.players().get(0), control -> offer(intent, control, prompt), ui::close);
  }

  /** Returns whether the wait is over: a control that is in use is refused, and it goes on. */
  private boolean offer(ButtonIntent intent, Control control, Label prompt) {
    boolean cancels =
        Menus.PAUSE.defaults().contains(control)
            || control.equals(Control.of(PointerButton.PRIMARY));
    if (!cancels) {
      List<ButtonIntent> users = context.bindings().conflicts(intent, control);
      if (!users.isEmpty()) {
        prompt.setText(
            prefs.strings.get("in-use", control.label(), prefs.text(users.get(0).name())));
        return false;
      }
      context.bindings().rebind(intent, control);
    }
    ui.close();
    return true;
  }

  private void change(Runnable change) {
    prefs.change(context, change);
  }
}
