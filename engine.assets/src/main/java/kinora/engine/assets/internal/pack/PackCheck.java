package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.internal.source.AssetPaths;

/** Reads a whole pack, and lists all that would fail when a game loads from it. */
public final class PackCheck {
  private PackCheck() {}

  /** Returns one line for each fault. */
  public static List<String> problems(Path pack) throws IOException {
    List<String> problems = new ArrayList<>();
    try (PackStore store = PackStore.open(pack);
        AssetScope assets = Assets.open(AssetSource.pack(pack))) {
      List<String> strays = store.strays();
      strays.forEach(path -> problems.add(path + ": it is in the zip but not the manifest"));
      for (String path : assets.list("")) {
        try {
          assets.bytes(path);
          for (var reference : references(assets, path).entrySet()) {
            if (!reference.getKey().isEmpty()
                && problem(store, path, reference.getValue()).isPresent()) {
              problem(store, path, reference.getKey()).ifPresent(problems::add);
            }
          }
        } catch (AssetException e) {
          problems.add(String.valueOf(e.getMessage()));
        }
      }
    }
    return List.copyOf(problems);
  }

  private static Map<String, String> references(AssetScope assets, String path) {
    return FileReferences.finder(path).map(finder -> assets.load(path, finder)).orElse(Map.of());
  }

  private static Optional<String> problem(PackStore store, String path, String reference)
      throws IOException {
    try {
      String target = AssetPaths.resolve(path, reference);
      if (store.find(target) != null) {
        return Optional.empty();
      }
      String near = store.nearMatch(target);
      String hint = near == null ? "" : "; " + near + " is, and letter case must match";
      return Optional.of(path + ": it refers to " + target + ", which is not in the pack" + hint);
    } catch (AssetException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }
}
