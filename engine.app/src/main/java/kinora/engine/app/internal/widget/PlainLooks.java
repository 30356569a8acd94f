package kinora.engine.app.internal.widget;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Function;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;
import kinora.engine.app.Insets;
import kinora.engine.app.internal.widget.PlainLook.Fit;
import kinora.engine.app.internal.widget.PlainLook.Painter;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Theme;

/** The plain look of each part. */
final class PlainLooks {
  private static final Color SCRIM = Color.rgb(0x05070F).withAlpha(0.62);
  private static final Painter NOTHING = (area, theme, lit, down) -> Node.empty();

  /** That of a game's own part. */
  private static final PlainLook BLANK = PlainLook.of(NOTHING).ems(Fit.BOTH, 0, 0);

  private static final Map<Part, PlainLook> LOOKS = table();

  private PlainLooks() {}

  static PlainLook of(Part part) {
    return LOOKS.getOrDefault(part, BLANK);
  }

  static boolean has(Part part) {
    return LOOKS.containsKey(part);
  }

  @SuppressWarnings("IdentityHashMapUsage")
  private static Map<Part, PlainLook> table() {
    // Every measuring of a widget looks here, and the keys are constants.
    var looks = new IdentityHashMap<Part, PlainLook>();
    addSurfaces(looks);
    addSettings(looks);
    addBars(looks);
    addFields(looks);
    addMenus(looks);
    addTouchControls(looks);
    return looks;
  }

  private static void addSurfaces(Map<Part, PlainLook> looks) {
    PlainLook panel = PlainLook.of((area, theme, lit, down) -> WidgetSkin.panel(area, theme));
    looks.put(Part.PANEL, panel.padded(spacings(2.25)));
    looks.put(Part.BUTTON, control(PlainLooks::button));
    looks.put(
        Part.BUTTON_PRIMARY,
        control(PlainLooks::primaryButton).inked(WidgetSkin::onAccent).borrowing(Part.BUTTON));
    looks.put(Part.DIALOGUE, panel.padded(ems(1.3, 1.1)).borrowing(Part.PANEL));
    looks.put(Part.DIALOGUE_SPEAKER, PlainLook.of(NOTHING).inked(Theme::accent));
    looks.put(Part.DIALOGUE_MORE, accentArrow(-Math.PI / 2, 0.7));
    looks.put(
        Part.TOOLTIP,
        PlainLook.of(
                (area, theme, lit, down) ->
                    Node.fill(area.rounded(theme.radius() * 0.7), theme.text()))
            .padded(ems(0.64, 0.36))
            .inked(theme -> theme.panel().withAlpha(1)));
    looks.put(
        Part.FOCUS_RING, PlainLook.of((area, theme, lit, down) -> WidgetSkin.ring(area, theme, 1)));
    looks.put(Part.DIMMER, PlainLook.of((area, theme, lit, down) -> Node.fill(area, SCRIM)));
  }

  private static void addSettings(Map<Part, PlainLook> looks) {
    looks.put(Part.SETTING_ROW, control(PlainLooks::row).borrowing(Part.BUTTON));
    looks.put(Part.TOGGLE_OFF, pill(shade(0.26)).ems(Fit.BOTH, 2.4, 1.3));
    looks.put(Part.TOGGLE_ON, pill(Theme::accent).ems(Fit.BOTH, 2.4, 1.3));
    looks.put(
        Part.TOGGLE_KNOB,
        PlainLook.of((area, theme, lit, down) -> Node.fill(disc(area, 0), Color.WHITE))
            .ems(Fit.BOTH, 0.988, 0.988));
    looks.put(Part.SLIDER_TRACK, level(shade(0.24)).ems(Fit.HEIGHT, 9.3, 0.3));
    looks.put(Part.SLIDER_FILL, level(Theme::accent));
    looks.put(Part.SLIDER_THUMB, PlainLook.of(PlainLooks::thumb).ems(Fit.BOTH, 0.84, 0.84));
    looks.put(Part.CHOICE_LEFT, arrow(Math.PI));
    looks.put(Part.CHOICE_RIGHT, arrow(0));
  }

  private static void addBars(Map<Part, PlainLook> looks) {
    looks.put(Part.PROGRESS_TRACK, level(shade(0.24)).ems(Fit.HEIGHT, 10, 0.6));
    looks.put(Part.PROGRESS_FILL, level(Theme::accent));
    looks.put(Part.PROGRESS_TRAIL, level(theme -> WidgetSkin.trail(theme.accent())));
    looks.put(Part.SCROLL_TRACK, pill(shade(0.1)).sized(Fit.WIDTH, theme -> new Size(6, 0)));
    looks.put(Part.SCROLL_THUMB, pill(shade(0.42)).sized(Fit.WIDTH, theme -> new Size(6, 32)));
  }

  private static void addFields(Map<Part, PlainLook> looks) {
    looks.put(Part.FIELD, control(plate(1, 0.015, 0.26)));
    looks.put(
        Part.CARET,
        PlainLook.of((area, theme, lit, down) -> Node.fill(area, theme.accent()))
            .sized(Fit.WIDTH, theme -> new Size(2, 1.2 * theme.textSize())));
    looks.put(
        Part.SELECTION,
        PlainLook.of((area, theme, lit, down) -> Node.fill(area, theme.accent().withAlpha(0.35))));
    looks.put(Part.SPELL_UP, accentArrow(Math.PI / 2, 0.45));
    looks.put(Part.SPELL_DOWN, accentArrow(-Math.PI / 2, 0.45));
  }

  private static void addMenus(Map<Part, PlainLook> looks) {
    looks.put(Part.DROPDOWN, control(PlainLooks::row).borrowing(Part.BUTTON));
    looks.put(Part.DROPDOWN_ARROW, arrow(-Math.PI / 2));
    looks.put(
        Part.MENU,
        PlainLook.of((area, theme, lit, down) -> WidgetSkin.panel(area, theme))
            .padded(spacings(0.75))
            .borrowing(Part.PANEL));
    looks.put(Part.MENU_ITEM, item(PlainLooks::wash));
    looks.put(Part.MENU_ITEM_SELECTED, item(PlainLooks::wash).inked(Theme::accent));
    looks.put(Part.TAB, control(PlainLooks::wash).inked(Theme::muted));
    looks.put(Part.TAB_SELECTED, control(PlainLooks::selectedTab));
    looks.put(
        Part.TAB_PAGE,
        PlainLook.of(plate(1.3, 0.015, 0.12)).padded(spacings(1.25)).borrowing(Part.PANEL));
  }

  /** These are faint, so that the game shows through. */
  private static void addTouchControls(Map<Part, PlainLook> looks) {
    looks.put(
        Part.TOUCH_STICK,
        PlainLook.of(
            (area, theme, lit, down) ->
                rimmed(disc(area, 0), theme.panel().withAlpha(0.4), theme)));
    looks.put(
        Part.TOUCH_AXIS,
        PlainLook.of(
            (area, theme, lit, down) ->
                rimmed(area.rounded(area.height() / 2), theme.panel().withAlpha(0.4), theme)));
    looks.put(
        Part.TOUCH_KNOB,
        PlainLook.of(
            (area, theme, lit, down) ->
                Node.fill(
                    disc(area, 0),
                    down ? theme.accent().withAlpha(0.9) : theme.text().withAlpha(0.6))));
    looks.put(
        Part.TOUCH_BUTTON,
        PlainLook.of(
            (area, theme, lit, down) ->
                rimmed(
                    disc(area, 0),
                    down ? theme.accent().withAlpha(0.9) : theme.panel().withAlpha(0.55),
                    theme)));
  }

  private static PlainLook control(Painter painter) {
    return PlainLook.of(painter)
        .sized(Fit.NEITHER, theme -> new Size(0, WidgetSkin.controlHeight(theme)))
        .padded(theme -> insets(WidgetSkin.padding(theme), theme.spacing()));
  }

  private static PlainLook item(Painter painter) {
    return PlainLook.of(painter)
        .ems(Fit.NEITHER, 0, 2.1)
        .padded(theme -> insets(WidgetSkin.padding(theme), theme.spacing() / 2));
  }

  private static PlainLook pill(Function<Theme, Color> color) {
    return PlainLook.of(
        (area, theme, lit, down) ->
            Node.fill(area.rounded(Math.min(area.width(), area.height()) / 2), color.apply(theme)));
  }

  private static PlainLook level(Function<Theme, Color> color) {
    return PlainLook.of(
            (area, theme, lit, down) -> WidgetSkin.level(area, color.apply(theme), theme))
        .directional();
  }

  private static PlainLook arrow(double radians) {
    return PlainLook.of(
            (area, theme, lit, down) ->
                WidgetSkin.chevron(
                    area.center(), side(area), radians, theme.muted().mix(theme.accent(), lit)))
        .ems(Fit.BOTH, 0.6, 0.6);
  }

  private static PlainLook accentArrow(double radians, double ems) {
    return PlainLook.of(
            (area, theme, lit, down) ->
                WidgetSkin.chevron(area.center(), side(area), radians, theme.accent()))
        .ems(Fit.BOTH, ems, ems);
  }

  private static Painter plate(double radii, double fill, double edge) {
    return (area, theme, lit, down) ->
        WidgetSkin.plate(
            area,
            radii * theme.radius(),
            WidgetSkin.shade(theme, fill),
            WidgetSkin.shade(theme, edge));
  }

  private static Node row(Rect area, Theme theme, double lit, boolean down) {
    return WidgetSkin.control(area, theme, lit);
  }

  private static Node button(Rect area, Theme theme, double lit, boolean down) {
    return WidgetSkin.control(face(area, down), theme, down ? 0 : lit);
  }

  private static Node primaryButton(Rect area, Theme theme, double lit, boolean down) {
    Color accent = theme.accent().mix(Color.WHITE, down ? 0 : 0.16 * lit);
    return WidgetSkin.plate(
        face(area, down), theme.radius(), accent, accent.mix(Color.WHITE, 0.25));
  }

  private static Rect face(Rect area, boolean down) {
    return down ? Frames.inset(area, 1.5, 1.5) : area;
  }

  private static Node thumb(Rect area, Theme theme, double lit, boolean down) {
    double growth = 0.06 * theme.textSize() * lit;
    return Node.group(
        Node.fill(disc(area, growth + 1), theme.accent()),
        Node.fill(disc(area, growth - 1), Color.WHITE));
  }

  /** A surface that shows only under the pointer or the focus. */
  private static Node wash(Rect area, Theme theme, double lit, boolean down) {
    return Node.fill(area.rounded(theme.radius()), theme.text().withAlpha(0.1 * lit));
  }

  private static Node selectedTab(Rect area, Theme theme, double lit, boolean down) {
    Rect inner = Frames.inset(area, Math.max(theme.radius(), 1), 0);
    Rect underline = Frames.place(Anchor.BOTTOM, inner, inner.width(), 3);
    return Node.group(
        WidgetSkin.control(area, theme, lit), WidgetSkin.level(underline, theme.accent(), theme));
  }

  private static Node rimmed(Shape shape, Color fill, Theme theme) {
    return Node.group(Node.fill(shape, fill), Node.stroke(shape, theme.text().withAlpha(0.55), 3));
  }

  private static Circle disc(Rect area, double growth) {
    return Circle.of(area.center(), Math.max(0, side(area) / 2 + growth));
  }

  private static double side(Rect area) {
    return Math.min(area.width(), area.height());
  }

  private static Function<Theme, Color> shade(double amount) {
    return theme -> WidgetSkin.shade(theme, amount);
  }

  private static Function<Theme, Insets> spacings(double count) {
    return theme -> insets(count * theme.spacing(), count * theme.spacing());
  }

  private static Function<Theme, Insets> ems(double horizontal, double vertical) {
    return theme -> insets(horizontal * theme.textSize(), vertical * theme.textSize());
  }

  private static Insets insets(double horizontal, double vertical) {
    return new Insets(horizontal, vertical, horizontal, vertical);
  }
}
