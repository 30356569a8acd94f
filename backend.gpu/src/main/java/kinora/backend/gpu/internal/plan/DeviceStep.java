package kinora.backend.gpu.internal.plan;

import java.util.ArrayList;
import java.util.List;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.engine.api.internal.geometry.PixelBox;

/** One thing for the device to do. Steps are reused between frames. */
public final class DeviceStep {
  public enum Action {
    /** Clears the sheet, and draws onto it. */
    START,
    /** Draws onto what the sheet holds. */
    CONTINUE,
    /** Copies an area of the sheet to the corner of the destination. */
    COPY
  }

  public final List<Draw> draws = new ArrayList<>();
  public final PixelBox area = new PixelBox();
  public Action action = Action.CONTINUE;
  public RenderTexture sheet;
  public RenderTexture destination;

  /** The premultiplied {@code 0xAARRGGBB} to start from. */
  public int clearColor;

  DeviceStep(RenderTexture placeholder) {
    sheet = placeholder;
    destination = placeholder;
  }
}
