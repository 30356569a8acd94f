package kinora.engine.assets.internal.atlas;

import java.util.List;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import kinora.engine.assets.internal.source.NameIndex;

/**
 * All that one reading of an atlas gives.
 *
 * @param all the frames of the files, in order
 * @param numbered those, and then the blank ones of split layers
 */
public record AtlasContent(
    NameIndex<? extends Frame> frames,
    NameIndex<Clip> clips,
    List<String> clipNames,
    NameIndex<Slice> slices,
    Clip all,
    List<Frame> numbered,
    AtlasEdits edits) {}
