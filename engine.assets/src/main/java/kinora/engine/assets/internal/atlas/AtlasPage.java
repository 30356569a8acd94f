package kinora.engine.assets.internal.atlas;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.MovedFiles;

/** One JSON file of an atlas, with its frames cut from its images. */
record AtlasPage(String path, DataValue root, List<FrameEntry> entries) {
  static final AssetDecoder<AtlasPage> DECODER = AtlasPage::read;

  static AtlasPage read(AssetFile file) throws IOException {
    DataValue root = Json.read(file.text(), Json.Kind.ATLAS);
    var cutter = new FrameCutter(file);
    List<FrameEntry> entries = new ArrayList<>();
    boolean several = root.isTable() && root.get("textures").isPresent();
    for (DataValue sheet : several ? root.get("textures").items() : List.of(root)) {
      List<DataValue> frames = frames(sheet);
      DataValue meta = several ? sheet : root.get("meta");
      entries.addAll(cutter.cut(frames, image(file, meta), scale(meta), entries.size()));
    }
    return new AtlasPage(file.path(), root, List.copyOf(entries));
  }

  private static List<DataValue> frames(DataValue holder) {
    DataValue frames = holder.isTable() ? holder.get("frames") : holder;
    if (!holder.isTable() || !frames.isList()) {
      throw frames.expected("the frames of an Aseprite or TexturePacker atlas");
    }
    return frames.items();
  }

  /**
   * Aseprite names no image when only the data is exported. Its older versions write the path that
   * their command was given, and TexturePacker may put a web site's folder before the name.
   */
  private static Image image(AssetFile file, DataValue meta) {
    String reference = meta.get("image").text(AssetPaths.twin(file.path(), ".png"));
    try {
      return MovedFiles.image(file, reference);
    } catch (AssetException asWritten) {
      try {
        return file.image(MovedFiles.beside(reference));
      } catch (AssetException beside) {
        throw asWritten;
      }
    }
  }

  private static double scale(DataValue meta) {
    DataValue value = asNumber(meta.get("scale"));
    double scale = value.number(1);
    if (scale < 1e-3 || scale > 1e3) {
      throw value.expected("a scale from 0.001 to 1000");
    }
    return scale;
  }

  /** Returns a value that both editors write in quotes, in a form that reads as a number. */
  static DataValue asNumber(DataValue written) {
    return written.isText() ? DataValue.untyped(written.place(), written.text()) : written;
  }
}
