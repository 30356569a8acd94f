package kinora.engine.app.internal.binding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.app.intent.Bindings;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;

/** The defaults, and the player's changes to them. */
public final class BindingTable implements Bindings {
  /** The ids of the controls of each button that differs from its defaults. */
  public record Changes(Map<String, List<String>> controls) {}

  private static final SaveSlot<Changes> SLOT = SaveSlot.of("kinora-bindings", Changes.class);

  private final List<ButtonIntent> buttons;
  private final Saves saves;
  private final Map<String, Integer> positions = new HashMap<>();
  private final List<List<Control>> controls = new ArrayList<>();

  /** Also holds the buttons that this version of the game lacks, so that they are kept. */
  private final Map<String, List<String>> changes = new TreeMap<>();

  public BindingTable(List<ButtonIntent> buttons, Saves saves) {
    this.buttons = buttons;
    this.saves = saves;
    if (!buttons.isEmpty()) {
      saves.load(SLOT).value().ifPresent(saved -> changes.putAll(saved.controls()));
    }
    for (ButtonIntent button : buttons) {
      List<String> ids = changes.get(button.name());
      positions.put(button.name(), controls.size());
      controls.add(
          ids == null
              ? button.defaults()
              : ids.stream().flatMap(id -> Control.fromId(id).stream()).toList());
    }
  }

  int positionOf(ButtonIntent button) {
    Integer position = positions.get(button.name());
    if (position == null) {
      throw new IllegalArgumentException(
          "The intent '" + button + "' is not declared; add it to AppConfig.withIntents");
    }
    return position;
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
    if (distinct.equals(buttons.get(position).defaults())) {
      changes.remove(button.name());
    } else {
      changes.put(button.name(), distinct.stream().map(Control::id).toList());
    }
    saves.save(SLOT, new Changes(changes));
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
    buttons.forEach(button -> controls.set(positionOf(button), button.defaults()));
    saves.save(SLOT, new Changes(changes));
  }
}
