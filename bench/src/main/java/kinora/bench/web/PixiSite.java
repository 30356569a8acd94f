package kinora.bench.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import kinora.bench.draw.Scenes;
import kinora.bench.harness.Command;

/** Writes the peer's page. The library comes from npm, the first time. */
final class PixiSite {
  private static final String VERSION = "8.23.0";
  private static final String LIBRARY = "pixi.min.mjs";

  private PixiSite() {}

  /** Returns the page's folder, which is made inside another. */
  static Path write(Path parent) throws IOException {
    Path folder = Files.createDirectories(parent.resolve("pixi-" + VERSION));
    if (!Files.exists(folder.resolve(LIBRARY))) {
      Command.of(
              "npm",
              "install",
              "--ignore-scripts",
              "--no-audit",
              "--no-save",
              "--prefix",
              folder,
              "pixi.js@" + VERSION)
          .run();
      Files.copy(folder.resolve("node_modules/pixi.js/dist/" + LIBRARY), folder.resolve(LIBRARY));
    }
    Files.writeString(folder.resolve("pixi-flock.js"), TimedPage.script("pixi-flock.js"));
    Files.writeString(folder.resolve("flock.json"), describe(new Flock()));
    Files.writeString(
        folder.resolve("index.html"),
        "<!doctype html><head></head><body><script type=module src=pixi-flock.js></script>");
    return folder;
  }

  /** A list of numbers prints as JSON. */
  private static String describe(Flock flock) {
    List<String> images = flock.crowd.images().stream().map(Arrays::toString).toList();
    List<List<Double>> birds =
        flock.birds.stream()
            .map(b -> List.of((double) b.image, b.x, b.y, b.speedX, b.speedY))
            .toList();
    return """
        {"width": %s, "height": %s, "background": %s, "size": %s, "images": %s, "birds": %s}"""
        .formatted(
            Scenes.WIDTH,
            Scenes.HEIGHT,
            Scenes.BACKGROUND & 0xFFFFFF,
            flock.crowd.size(),
            images,
            birds);
  }
}
