package kinora.engine.app.internal.binding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import kinora.engine.app.intent.Bindings;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.Intent;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;

/** The defaults, and one player's changes to them. */
public final class BindingTable implements Bindings {
  /** The ids of the controls of each button that differs from its defaults. */
  public record Changes(Map<String, List<String>> controls) {}

  public static final int MOST_PLAYERS = 16;

  private final int player;
  private final SaveSlot<Changes> slot;
  private final List<ButtonIntent> buttons;
  private final Saves saves;
  private final Map<String, Integer> positions = new HashMap<>();
  private final List<List<Control>> controls = new ArrayList<>();

  /** Also holds the buttons that this version of the game lacks, so that they are kept. */
  private final Map<String, List<String>> changes = new TreeMap<>();

  public BindingTable(List<ButtonIntent> buttons, int player, Saves saves) {
    this.player = player;
    slot = SaveSlot.of("kinora-bindings" + (player == 0 ? "" : "-" + (player + 1)), Changes.class);
    this.buttons = buttons;
    this.saves = saves;
    if (!buttons.isEmpty()) {
      saves.load(slot).value().ifPresent(saved -> changes.putAll(saved.controls()));
    }
    for (ButtonIntent button : buttons) {
      List<String> ids = changes.get(button.name());
      positions.put(button.name(), controls.size());
      controls.add(
          ids == null
              ? button.defaults(player)
              : ids.stream().flatMap(id -> Control.fromId(id).stream()).toList());
    }
  }

  public int positionOf(ButtonIntent button) {
    Integer position = positions.get(button.name());
    if (position == null) {
      throw new IllegalArgumentException(
          "The intent '" + button + "' is not declared; add it to AppConfig.withIntents");
    }
    return position;
  }

  public void requireDeclared(Intent intent) {
    intent.buttons().forEach(this::positionOf);
  }

  /** Returns whether a button, as the config declares it, works in a mode. */
  public boolean worksIn(ButtonIntent button, Enum<?> mode) {
    Set<Enum<?>> modes = buttons.get(positionOf(button)).modes();
    return modes.isEmpty() || modes.contains(mode);
  }

  /** Returns whether any button has a control. */
  public boolean uses(Control control) {
    return controls.stream().anyMatch(each -> each.contains(control));
  }

  @Override
  public List<ButtonIntent> buttons() {
    return buttons;
  }

  @Override
  public List<Control> controls(ButtonIntent button) {
    return controls.get(positionOf(button));
  }

  @Override
  public void set(ButtonIntent button, List<Control> chosen) {
    int position = positionOf(button);
    List<Control> distinct = List.copyOf(new LinkedHashSet<>(chosen));
    controls.set(position, distinct);
    if (distinct.equals(buttons.get(position).defaults(player))) {
      changes.remove(button.name());
    } else {
      changes.put(button.name(), distinct.stream().map(Control::id).toList());
    }
    saves.save(slot, new Changes(changes));
  }

  @Override
  public void rebind(ButtonIntent button, Control control) {
    List<Control> chosen = new ArrayList<>(controls(button));
    chosen.removeIf(old -> old.isGamepad() == control.isGamepad());
    chosen.add(control.isGamepad() ? chosen.size() : 0, control);
    set(button, chosen);
  }

  @Override
  public List<ButtonIntent> conflicts(ButtonIntent button, Control control) {
    ButtonIntent own = buttons.get(positionOf(button));
    return buttons.stream()
        .filter(other -> !other.equals(own) && controls(other).contains(control))
        .filter(
            other ->
                own.modes().isEmpty()
                    || other.modes().isEmpty()
                    || !Collections.disjoint(own.modes(), other.modes()))
        .toList();
  }

  @Override
  public void reset() {
    changes.clear();
    buttons.forEach(button -> controls.set(positionOf(button), button.defaults(player)));
    saves.save(slot, new Changes(changes));
  }
}
