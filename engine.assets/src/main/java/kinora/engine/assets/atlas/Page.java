package kinora.engine.assets.atlas;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.source.AssetPaths;
import kinora.engine.assets.source.Moved;
import kinora.engine.assets.tree.Json;
import kinora.engine.assets.tree.Value;

/** One JSON file of an atlas, with its frames cut from its images. */
record Page(String path, Value root, List<Cut> cuts) {
  static final AssetDecoder<Page> DECODER = Page::read;

  static Page read(AssetFile file) throws IOException {
    Value root = Json.readWithFrames(file.text());
    var cutter = new Cutter(file);
    List<Cut> cuts = new ArrayList<>();
    if (root.isTable() && root.get("textures").isPresent()) {
      for (Value texture : root.get("textures").items()) {
        List<Value> frames = frames(texture);
        cuts.addAll(cutter.cut(frames, image(file, texture), scale(texture), cuts.size()));
      }
    } else {
      List<Value> frames = frames(root);
      cuts.addAll(cutter.cut(frames, image(file, root.get("meta")), scale(root.get("meta")), 0));
    }
    return new Page(file.path(), root, List.copyOf(cuts));
  }

  private static List<Value> frames(Value holder) {
    Value frames = holder.isTable() ? holder.get("frames") : holder;
    if (!holder.isTable() || !frames.isList()) {
      throw frames.expected("the frames of an Aseprite or TexturePacker atlas");
    }
    return frames.items();
  }

  /**
   * Aseprite names no image when only the data is exported. Its older versions write the path that
   * their command was given, and TexturePacker may put a web site's folder before the name.
   */
  private static Image image(AssetFile file, Value meta) {
    String reference = meta.get("image").text(AssetPaths.twin(file.path(), ".png"));
    try {
      return Moved.load(file.path(), reference, file::image);
    } catch (AssetException asWritten) {
      try {
        return file.image(Moved.beside(reference));
      } catch (AssetException beside) {
        throw asWritten;
      }
    }
  }

  private static double scale(Value meta) {
    Value value = asNumber(meta.get("scale"));
    double scale = value.number(1);
    if (scale < 1e-3 || scale > 1e3) {
      throw value.expected("a scale from 0.001 to 1000");
    }
    return scale;
  }

  /** Returns a value that both editors write in quotes, in a form that reads as a number. */
  static Value asNumber(Value written) {
    return written.isText() ? Value.untyped(written.place(), written.text()) : written;
  }
}
