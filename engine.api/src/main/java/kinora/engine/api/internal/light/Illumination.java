package kinora.engine.api.internal.light;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/**
 * The lights and occluders of one lit node, and the map that they give. It is kept from frame to
 * frame, and computes the map again only if they have changed.
 */
public final class Illumination {
  /** A map's sides are multiples of this, so that a moving node's can be kept. */
  private static final int SIZE_STEP = 32;

  /** The texels in use. */
  public final PixelBox area = new PixelBox();

  private final List<Lamp> lamps = new ArrayList<>();
  private final List<ShadowEdges> occluders = new ArrayList<>();
  private final List<Affine> placements = new ArrayList<>();
  private final NumberList edges = new NumberList();
  private final NumberList lights = new NumberList();
  private final NumberList shownEdges = new NumberList();
  private final NumberList shownLights = new NumberList();
  private final double[] view = new double[4];
  private int lampCount;
  private @Nullable LightMap map;

  public void begin(int width, int height) {
    area.set(0, 0, width, height);
    lampCount = 0;
    occluders.clear();
  }

  /** Adds a light under a transform to texels. */
  public void add(LightSource light, Affine m, double opacity) {
    if (lampCount == lamps.size()) {
      lamps.add(new Lamp());
    }
    lampCount += lamps.get(lampCount).set(light, m, opacity, area) ? 1 : 0;
  }

  public void add(ShadowEdges occluder, Affine m) {
    if (occluders.size() == placements.size()) {
      placements.add(new Affine());
    }
    placements.get(occluders.size()).set(m);
    occluders.add(occluder);
  }

  /** Returns the map of what was added. */
  public Bitmap finish(int ambient) {
    lights.size = 0;
    lights.add(area.right, area.bottom);
    lights.add(ambient, lampCount);
    view[0] = view[1] = Double.POSITIVE_INFINITY;
    view[2] = view[3] = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < lampCount; i++) {
      lamps.get(i).describe(lights);
      if (lamps.get(i).softness >= 0) {
        lamps.get(i).addView(view);
      }
    }
    edges.size = 0;
    for (int i = 0; i < occluders.size(); i++) {
      occluders.get(i).place(placements.get(i), view, edges);
    }
    occluders.clear();
    if (map == null
        || !fits(area.right, map.bitmap.width())
        || !fits(area.bottom, map.bitmap.height())) {
      map = new LightMap(roomFor(area.right), roomFor(area.bottom));
    }
    boolean moved = shownEdges.copy(edges);
    if (shownLights.copy(lights) || moved) {
      map.light(area, ambient, lamps, lampCount, edges);
    }
    return map.bitmap;
  }

  private static boolean fits(int needed, int side) {
    return side >= needed && side <= 2 * roomFor(needed);
  }

  private static int roomFor(int side) {
    return (side + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP;
  }
}
