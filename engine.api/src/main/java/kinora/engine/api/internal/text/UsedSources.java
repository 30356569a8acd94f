package kinora.engine.api.internal.text;

import java.util.ArrayList;
import java.util.List;

/** The bitmap fonts that a text may use, and how far they had been reloaded when it was set. */
public final class UsedSources {
  private static final UsedSources NONE = new UsedSources(List.of());

  private final BitmapSource[] sources;
  private final int revisions;

  private UsedSources(List<BitmapSource> sources) {
    this.sources = sources.toArray(new BitmapSource[0]);
    revisions = revisionsNow();
  }

  static UsedSources in(List<LayoutSpan> pieces) {
    List<BitmapSource> found = null;
    for (int i = 0; i < pieces.size(); i++) {
      FaceList font = pieces.get(i).font();
      for (int j = 0; font != null && j < font.faces().size(); j++) {
        BitmapSource source = font.faces().get(j).source();
        if (source != null && (found == null || !found.contains(source))) {
          found = found == null ? new ArrayList<>() : found;
          found.add(source);
        }
      }
    }
    return found == null ? NONE : new UsedSources(found);
  }

  /** Returns whether none has been reloaded since. */
  public boolean areCurrent() {
    return sources.length == 0 || revisions == revisionsNow();
  }

  /** Returns where the text's layout is kept, given where it would be with no bitmap font. */
  TextLayoutCache cache(TextLayoutCache otherwise) {
    return switch (sources.length) {
      case 0 -> otherwise;
      case 1 -> sources[0].layouts();
      default -> sources[0].mixedLayouts();
    };
  }

  private int revisionsNow() {
    int sum = 0;
    for (BitmapSource source : sources) {
      sum += source.revision();
    }
    return sum;
  }
}
