package kinora.engine.app.ui;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.SettingRow;
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.app.internal.widget.TextSizes;
import kinora.engine.app.internal.widget.WidgetSkin;

/** A number in a range, set by dragging or by pressing left and right. */
public final class Slider extends Widget<Slider> {
  private static final int PRESSES_ACROSS = 20;
  private static final double READING_EMS = 3.2;

  /** How far past an end of the track the thumb may reach without touching the text beside it. */
  private static final double OVERHANG_EMS = 0.42;

  private final SettingRow setting;
  private final double min;
  private final double max;
  private DoubleConsumer onChange = value -> {};
  private DoubleFunction<String> format;
  private double step;
  private double value;

  private Slider(Supplier<String> caption, double min, double max, double value) {
    this.min = Require.finite("min", min);
    this.max = Require.finite("max", max);
    Require.positive("A slider's max - min", max - min);
    setting = new SettingRow(state, caption, this::valueSize);
    format = v -> percent(Math.round(100 * (v - min) / (max - min)));
    setValue(value);
    state.givesCues = true;
  }

  /** Returns a slider from {@code min} to {@code max}. The value is brought into that range. */
  public static Slider of(String caption, double min, double max, double value) {
    return of(CachedText.constant(caption), min, max, value);
  }

  /** Returns a slider whose caption may change. */
  public static Slider of(Supplier<String> caption, double min, double max, double value) {
    return new Slider(caption, min, max, value);
  }

  /**
   * Keeps the player to whole steps from the minimum. Without this, dragging is smooth and a press
   * moves by a twentieth of the range.
   */
  public Slider step(double step) {
    this.step = Require.positive("step", step);
    return this;
  }

  /**
   * Sets how the value is written: by default, as the UI's language writes a percentage of the
   * range.
   */
  public Slider format(DoubleFunction<String> format) {
    this.format = Objects.requireNonNull(format, "format");
    return this;
  }

  /** Sets what hears each new value that the player chooses. */
  public Slider onChange(DoubleConsumer listener) {
    onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Returns the value. */
  public double value() {
    return value;
  }

  /** Sets the value, brought into the range, without telling the listener. */
  public void setValue(double value) {
    this.value = Frames.clamp(Require.finite("value", value), min, max);
  }

  @Override
  protected Size measure(double maxWidth) {
    return setting.measure(maxWidth);
  }

  @Override
  protected Node draw() {
    Rect travel = travel();
    double fraction = (value - min) / (max - min);
    Point thumb = Point.at(travel.minX() + fraction * travel.width(), travel.center().y());
    Text reading =
        reading(format.apply(value))
            .aligned(isMirrored() ? Text.Align.LEFT : Text.Align.RIGHT)
            .anchored(Text.Anchor.MIDDLE);
    Rect area = setting.valueArea();
    return setting.draw(
        Skins.draw(state, Part.SLIDER_TRACK, track()),
        Skins.fill(state, Part.SLIDER_FILL, state.mirrored(travel), fraction, null),
        Skins.mark(state, Part.SLIDER_THUMB, state.mirrored(thumb)),
        Node.text(
            reading,
            state.mirrored(Point.at(area.maxX(), area.center().y())),
            Skins.mutedColor(state, Part.SETTING_ROW)));
  }

  @Override
  protected boolean isFocusable() {
    return true;
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    if (navigation != Navigation.LEFT && navigation != Navigation.RIGHT) {
      return false;
    }
    double stride = step > 0 ? step : (max - min) / PRESSES_ACROSS;
    boolean less = (navigation == Navigation.LEFT) != isMirrored();
    choose(value + (less ? -stride : stride), stride);
    return true;
  }

  @Override
  protected boolean press(Point point) {
    boolean onTrack =
        state.mirrored(point).x() >= setting.valueArea().minX() - WidgetSkin.padding(theme());
    if (onTrack) {
      drag(point);
    }
    return onTrack;
  }

  @Override
  protected void drag(Point point) {
    Rect travel = travel();
    double along = state.mirrored(point).x() - travel.minX();
    choose(min + (max - min) * along / Math.max(1, travel.width()), step);
  }

  private void choose(double wanted, double grid) {
    double snapped = wanted;
    if (grid > 0 && wanted < max) {
      // In decimal, so that three steps of 0.1 are 0.3.
      var steps = BigDecimal.valueOf(Math.rint((wanted - min) / grid));
      snapped = steps.multiply(BigDecimal.valueOf(grid)).add(BigDecimal.valueOf(min)).doubleValue();
    }
    double chosen = Frames.clamp(snapped, min, max);
    if (chosen != value) {
      value = chosen;
      state.cue(Cue.CHANGE);
      onChange.accept(chosen);
    }
  }

  private String percent(long percent) {
    return Optional.ofNullable(state.language())
        .flatMap(strings -> strings.translations.percent(percent))
        .orElse(percent + "%");
  }

  private Size valueSize() {
    Size track = Skins.size(state, Part.SLIDER_TRACK);
    return new Size(
        track.width() + 2 * margin() + readingRoom(),
        Math.max(track.height(), Skins.size(state, Part.SLIDER_THUMB).height()));
  }

  private Text reading(String words) {
    return Text.of(words, font(), TextSizes.about(0.9, state));
  }

  /** The room after the track. A bitmap font's digits may be a whole em wide, or more. */
  private double readingRoom() {
    double em = theme().textSize();
    double needed = font().nativeSize().isPresent() ? reading("100%").width() + 0.75 * em : 0;
    return Math.max(READING_EMS * em, needed);
  }

  /** The room at each end of the track for a large thumb. */
  private double margin() {
    double half = Skins.size(state, Part.SLIDER_THUMB).width() / 2;
    return Math.max(0, half - OVERHANG_EMS * theme().textSize());
  }

  private Rect track() {
    Rect area = Frames.inset(setting.valueArea(), margin(), 0);
    double length = Math.max(1, area.width() - readingRoom());
    double thickness = Skins.size(state, Part.SLIDER_TRACK).height();
    return state.mirrored(Frames.place(Anchor.LEFT, area, length, thickness));
  }

  /** Returns where the thumb's centre can be, before it is mirrored. */
  private Rect travel() {
    return state.mirrored(Skins.inset(state, Part.SLIDER_TRACK, track()));
  }
}
