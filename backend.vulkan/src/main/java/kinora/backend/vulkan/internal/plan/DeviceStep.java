package kinora.backend.vulkan.internal.plan;

import java.util.ArrayList;
import java.util.List;
import kinora.backend.vulkan.internal.pipeline.RenderTexture;

/** One thing for the device to do. Steps are reused between frames. */
public final class DeviceStep {
  /** What a step does. */
  public enum Action {
    /** Clears the sheet, and draws onto it. */
    START,
    /** Draws onto what the sheet holds. */
    CONTINUE,
    /** Copies an area of the sheet to the corner of the destination. */
    COPY
  }

  final List<Draw> draws = new ArrayList<>();
  final PixelArea area = new PixelArea();
  Action action = Action.CONTINUE;
  int clearColor;
  RenderTexture sheet;
  RenderTexture destination;

  DeviceStep(RenderTexture placeholder) {
    sheet = placeholder;
    destination = placeholder;
  }

  public Action action() {
    return action;
  }

  /** Returns the premultiplied {@code 0xAARRGGBB} to start from. */
  public int clearColor() {
    return clearColor;
  }

  public RenderTexture sheet() {
    return sheet;
  }

  public List<Draw> draws() {
    return draws;
  }

  public PixelArea area() {
    return area;
  }

  public RenderTexture destination() {
    return destination;
  }
}
