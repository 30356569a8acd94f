package kinora.engine.debug.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import kinora.engine.api.Inspector;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.hosting.OutlineMark;
import kinora.engine.api.scene.Node;

/** Which layers of outlines are on. It keeps their names alone, so it holds on to no scene. */
final class OutlineLayers {
  private static final List<String> BUILT_IN = List.of(Inspector.WIDGETS, Inspector.COLLIDERS);

  private final Set<String> on = new TreeSet<>();

  /** The game's own layers that are on, or were in the last tree that was searched. */
  private final Set<String> own = new TreeSet<>();

  /** A mark as one view shows it, which is drawn once however often the tree has it. */
  private record Sighting(OutlineMark mark, List<Double> matrix) {
    Sighting(OutlineMark mark, Affine m) {
      this(mark, List.of(m.a, m.b, m.c, m.d, m.tx, m.ty));
    }
  }

  List<String> names() {
    var names = new ArrayList<>(BUILT_IN);
    names.addAll(own);
    return names;
  }

  boolean isOn(String layer) {
    return on.contains(layer);
  }

  boolean isAnyOn() {
    return !on.isEmpty();
  }

  void toggle(String layer) {
    if (!on.remove(layer)) {
      on.add(layer);
    }
  }

  /** Turns off all the game's own layers, or if none is on, turns them all on. */
  void toggleOwn() {
    if (!on.removeAll(own)) {
      on.addAll(own);
    }
  }

  /** Notes a scene's layers, and returns the outlines of those that are on. */
  Node draw(Node scene, OutlinePen.Sheet sheet, Consumer<String> found) {
    List<Node> nodes = new ArrayList<>();
    Set<Sighting> drawn = new HashSet<>();
    own.clear();
    own.addAll(on);
    MarkPlace.search(
        scene,
        (mark, place) -> {
          own.add(mark.layer());
          found.accept(mark.layer());
          if (isOn(mark.layer()) && drawn.add(new Sighting(mark, place.toModel))) {
            nodes.add(OutlinePen.draw(mark.content(), place, sheet));
          }
        });
    BUILT_IN.forEach(own::remove);
    nodes.addAll(sheet.labels());
    return Node.group(nodes);
  }
}
