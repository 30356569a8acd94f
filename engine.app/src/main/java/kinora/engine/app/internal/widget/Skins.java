package kinora.engine.app.internal.widget;

import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Insets;
import kinora.engine.app.internal.skin.StyledSkin;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Skin.State;
import kinora.engine.app.ui.Theme;
import org.jspecify.annotations.Nullable;

/**
 * Draws and measures the parts of a widget: by the theme's skins, or else by their plain looks.
 * Where a widget's main part is asked for, the part that the game has put in its place is used.
 */
public final class Skins {
  private static final double MUTED_ALPHA = 0.7;

  private Skins() {}

  /** Returns the part that lies behind a widget's content, if any does. */
  public static @Nullable Part main(WidgetState widget) {
    return widget.part != null ? widget.part : widget.mainPart;
  }

  /** Draws a part in the state that its widget is in. */
  public static Node draw(WidgetState widget, Part part, Rect area) {
    StyledSkin skin = skin(widget, part);
    Node art = skin == null ? null : skin.draw(SkinStates.of(widget), area, null);
    return skin == null || art == null
        ? plain(widget, part, area)
        : flipped(widget, part, skin, art, area);
  }

  /** Draws a part that has a state of its own, as one tab of several has. */
  public static Node draw(WidgetState widget, Part part, State state, Rect area) {
    StyledSkin skin = skin(widget, part);
    Node art = skin == null ? null : skin.draw(states(widget, state), area, null);
    return skin == null || art == null
        ? plain(look(widget, part), widget.theme(), state, area)
        : flipped(widget, part, skin, art, area);
  }

  /** Draws a part that belongs to no widget. */
  public static Node draw(Theme theme, Part part, State state, Rect area) {
    StyledSkin skin = skin(theme, part);
    Node art = skin == null ? null : skin.draw(SkinStates.of(state), area, null);
    return art == null ? plain(PlainLooks.of(part), theme, state, area) : art;
  }

  /** Draws a part at its natural size. */
  public static Node mark(WidgetState widget, Part part, Point center) {
    Size size = size(widget, part);
    return draw(widget, part, Rect.centered(center, size.width(), size.height()));
  }

  /**
   * Draws the fill of a bar, from the side where reading starts.
   *
   * @param fraction how much of the bar is full, from 0 to 1
   * @param color multiplies a skin's pixels, or replaces the plain look's colour
   */
  public static Node fill(
      WidgetState widget, Part part, Rect bar, double fraction, @Nullable Color color) {
    StyledSkin skin = skin(widget, part);
    boolean flips = skin != null && flips(widget, part, skin);
    Rect full = start(bar, fraction, widget.isMirrored());
    // What will be flipped is drawn from the left.
    Rect drawn = flips ? start(bar, fraction, false) : full;
    Node art = skin == null ? null : skin.drawLevel(SkinStates.of(widget), bar, drawn, color);
    if (skin != null && art != null) {
      return flipped(widget, part, skin, art, bar);
    }
    return color == null
        ? plain(widget, part, full)
        : WidgetSkin.level(full, color, widget.theme());
  }

  private static Rect start(Rect bar, double fraction, boolean fromRight) {
    Anchor side = fromRight ? Anchor.RIGHT : Anchor.LEFT;
    return Frames.place(side, bar, bar.width() * fraction, bar.height());
  }

  /** Returns whether a part has a picture in place of its plain look. */
  public static boolean isSkinned(WidgetState widget, Part part) {
    StyledSkin skin = skin(widget, part);
    return skin != null && skin.hasArt();
  }

  /** Returns whether a part has its plain look, with the room that goes with that. */
  public static boolean hasPlainRoom(WidgetState widget, Part part) {
    StyledSkin skin = skin(widget, part);
    return skin == null || (!skin.hasArt() && skin.padding() == null);
  }

  /** Returns the room inside a part's edges, by the sides of the screen. */
  public static Insets padding(WidgetState widget, Part part) {
    return padding(widget, part, skin(widget, part));
  }

  private static Insets padding(WidgetState widget, Part part, @Nullable StyledSkin skin) {
    Insets own = skin == null ? null : skin.padding();
    if (skin == null || own == null) {
      return look(widget, part).padding().apply(widget.theme());
    }
    return flips(widget, part, skin)
        ? new Insets(/* left= */ own.right(), own.top(), /* right= */ own.left(), own.bottom())
        : own;
  }

  /** Returns what a part's padding leaves of its area. */
  public static Rect inset(WidgetState widget, Part part, Rect area) {
    Insets room = padding(widget, part);
    double width = Math.max(0, area.width() - room.left() - room.right());
    double height = Math.max(0, area.height() - room.top() - room.bottom());
    double left = Math.min(area.minX() + room.left(), area.maxX() - width);
    double bottom = Math.min(area.minY() + room.bottom(), area.maxY() - height);
    return Rect.of(left, bottom, left + width, bottom + height);
  }

  /** Returns the padded frame as a container lays out in it: before its children are reflected. */
  public static Rect layoutSpace(WidgetState widget, Part part) {
    return widget.mirrored(inset(widget, part, widget.frame()));
  }

  /** Returns the width that a part's padding takes. */
  public static double sides(WidgetState widget, Part part) {
    Insets room = padding(widget, part);
    return room.left() + room.right();
  }

  /** Returns the height that a part's padding takes. */
  public static double ends(WidgetState widget, Part part) {
    Insets room = padding(widget, part);
    return room.top() + room.bottom();
  }

  /** Returns the size of a surface around content of some size. */
  public static Size around(WidgetState widget, Part part, double width, double height) {
    StyledSkin skin = skin(widget, part);
    Insets room = padding(widget, part, skin);
    Size least = leastSize(widget, part, skin);
    return new Size(
        Math.max(least.width(), width + room.left() + room.right()),
        Math.max(least.height(), height + room.top() + room.bottom()));
  }

  /** As {@link #around}, but a skin fits its content closely unless it sets a size. */
  public static Size snug(WidgetState widget, Part part, Size content) {
    StyledSkin skin = skin(widget, part);
    if (skin == null || skin.size() != null || hasPlainRoom(widget, part)) {
      return around(widget, part, content.width(), content.height());
    }
    Insets room = padding(widget, part);
    return new Size(
        content.width() + room.left() + room.right(),
        content.height() + room.top() + room.bottom());
  }

  private static Size leastSize(WidgetState widget, Part part, @Nullable StyledSkin skin) {
    Size set = skin == null ? null : skin.size();
    return set != null ? set : look(widget, part).size().apply(widget.theme());
  }

  /** Returns a mark's natural size, a track's thickness or a surface's least size. */
  public static Size size(WidgetState widget, Part part) {
    StyledSkin skin = skin(widget, part);
    Size least = leastSize(widget, part, skin);
    Size art = skin == null || skin.size() != null ? null : skin.artSize();
    if (art == null) {
      return least;
    }
    return switch (look(widget, part).fit()) {
      case NEITHER -> least;
      case WIDTH -> new Size(art.width(), least.height());
      case HEIGHT -> new Size(least.width(), art.height());
      case BOTH -> art;
    };
  }

  /** Returns the colour of text on a part, in the state that its widget is in. */
  public static Color textColor(WidgetState widget, Part part) {
    return textColor(widget, part, SkinStates.of(widget));
  }

  /** Returns the colour of text on a part that has a state of its own. */
  public static Color textColor(WidgetState widget, Part part, State state) {
    return textColor(widget, part, states(widget, state));
  }

  private static Color textColor(WidgetState widget, Part part, List<State> states) {
    StyledSkin skin = skin(widget, part);
    // With no picture for the state the widget is faded, and its text still has the state's colour.
    boolean dim = skin != null && !skin.hasPicture(State.DISABLED) && !widget.isEnabled();
    Color own =
        skin == null
            ? null
            : textColor(skin, dim ? SkinStates.of(State.DISABLED) : states, widget.theme());
    return own != null ? own : look(widget, part).textColor().apply(widget.theme());
  }

  /** Returns the colour of text on a part that belongs to no widget, if a skin decides it. */
  public static @Nullable Color skinTextColor(Theme theme, Part part, State state) {
    StyledSkin skin = skin(theme, part);
    return skin == null ? null : textColor(skin, SkinStates.of(state), theme);
  }

  private static @Nullable Color textColor(StyledSkin skin, List<State> states, Theme theme) {
    Color own = skin.textColor(states);
    return own != null || !skin.hasArt() ? own : theme.text();
  }

  /** Returns the colour of secondary text on a part. */
  public static Color mutedColor(WidgetState widget, Part part) {
    Theme theme = widget.theme();
    Color text = textColor(widget, part);
    // The mixed colour suits the theme's own panel, and may be lost on a game's art.
    boolean suits = !isSkinned(widget, part) || !theme.muted().equals(WidgetSkin.muted(theme));
    return suits && text.equals(theme.text())
        ? theme.muted()
        : text.withAlpha(MUTED_ALPHA * text.alpha());
  }

  /** Returns the colour of text on the nearest surface that a widget has or lies on. */
  public static Color inheritedTextColor(WidgetState widget, boolean muted) {
    WidgetState holder = widget.closest(w -> main(w) != null || w.ownTheme != null);
    Part surface = holder == null ? null : main(holder);
    if (holder == null || surface == null) {
      return muted ? widget.theme().muted() : widget.theme().text();
    }
    return muted ? mutedColor(holder, surface) : textColor(holder, surface);
  }

  /** Returns whether a widget is disabled by its own condition, and has no picture for that. */
  public static boolean fades(WidgetState widget) {
    if (widget.enabled.getAsBoolean()) {
      return false;
    }
    StyledSkin skin = mainSkin(widget);
    return skin == null || !skin.hasPicture(State.DISABLED);
  }

  /** Draws the ring around a widget, with an opacity from 0 to 1. */
  public static Node focusRing(WidgetState widget, double strength) {
    if (strength <= 0) {
      return Node.empty();
    }
    StyledSkin ring = ringSkin(widget);
    Rect frame = widget.frame();
    Node picture = ring == null ? null : ring.draw(SkinStates.of(widget), frame, null);
    if (ring == null || picture == null) {
      return WidgetSkin.ring(frame, widget.theme(), strength);
    }
    Node node = flipped(widget, Part.FOCUS_RING, ring, picture, frame);
    return strength < 1 ? node.faded(strength) : node;
  }

  /** Returns how far beyond its frame a widget that clips must let a focus ring reach. */
  public static double ringReach(WidgetState widget) {
    StyledSkin ring = skin(widget.theme(), Part.FOCUS_RING);
    return Math.max(WidgetSkin.RING_REACH, ring == null ? 0 : ring.outset());
  }

  private static @Nullable StyledSkin ringSkin(WidgetState widget) {
    StyledSkin surface = mainSkin(widget);
    StyledSkin own = surface == null ? null : surface.focusRing();
    StyledSkin themes = skin(widget.theme(), Part.FOCUS_RING);
    return own != null ? own.over(themes) : themes;
  }

  private static List<State> states(WidgetState widget, State state) {
    return widget.isEnabled() ? SkinStates.of(state) : SkinStates.of(widget);
  }

  private static Node plain(WidgetState widget, Part part, Rect area) {
    return look(widget, part)
        .painter()
        .draw(area, widget.theme(), widget.highlight(), widget.isPressed());
  }

  private static Node plain(PlainLook look, Theme theme, State state, Rect area) {
    boolean lit = SkinStates.of(state).contains(State.HOVERED);
    return look.painter().draw(area, theme, lit ? 1 : 0, state == State.PRESSED);
  }

  private static Node flipped(
      WidgetState widget, Part part, StyledSkin skin, Node picture, Rect area) {
    return flips(widget, part, skin)
        ? picture.scaled(-1, 1).translated(area.minX() + area.maxX(), 0)
        : picture;
  }

  private static boolean flips(WidgetState widget, Part part, StyledSkin skin) {
    return skin.mirrors(look(widget, part).directed()) && widget.isMirrored();
  }

  private static boolean isMain(WidgetState widget, Part part) {
    return part.equals(widget.mainPart) || part.equals(widget.part);
  }

  /** A game's own part has the plain look of the part whose place it takes. */
  private static PlainLook look(WidgetState widget, Part part) {
    Part chosen = widget.part;
    if (chosen == null || !isMain(widget, part)) {
      return PlainLooks.of(part);
    }
    Part usual = widget.mainPart;
    return PlainLooks.of(usual == null || PlainLooks.has(chosen) ? chosen : usual);
  }

  private static @Nullable StyledSkin mainSkin(WidgetState widget) {
    Part part = main(widget);
    return part == null ? null : skin(widget, part);
  }

  private static @Nullable StyledSkin skin(WidgetState widget, Part part) {
    Theme theme = widget.theme();
    boolean main = isMain(widget, part);
    Part wanted = main && widget.part != null ? widget.part : part;
    StyledSkin skin = skin(theme, wanted);
    if ((skin != null && skin.hasArt()) || PlainLooks.has(wanted)) {
      return skin;
    }
    StyledSkin usual = main && widget.mainPart != null ? skin(theme, widget.mainPart) : null;
    if (skin != null) {
      return skin.over(usual);
    }
    widget
        .ui()
        .warnOnce(
            "The theme has no skin for the part \""
                + wanted.name()
                + "\"; give it one with Theme.withSkin, or under ["
                + wanted
                + "] in its file");
    return usual;
  }

  private static @Nullable StyledSkin skin(Theme theme, Part part) {
    var skin = (StyledSkin) theme.skin(part).orElse(null);
    Part lender = skin != null && skin.hasArt() ? null : PlainLooks.of(part).borrows();
    StyledSkin lent = lender == null ? null : skin(theme, lender);
    return skin == null ? lent : skin.over(lent);
  }
}
