package kinora.engine.api.internal.hosting;

import java.nio.file.Path;

/** A world's builder that says where its game keeps the player's data, before any world exists. */
public interface DataOwner {
  Path dataPath();
}
