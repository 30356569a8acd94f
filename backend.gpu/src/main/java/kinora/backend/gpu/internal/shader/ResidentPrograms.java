package kinora.backend.gpu.internal.shader;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.engine.api.backend.BackendException;
import kinora.engine.shader.internal.code.ShaderProgram;

/**
 * Keeps each shader that a game draws compiled on the device.
 *
 * <p>A program goes when its shader is collected. The collector knows nothing of a driver's memory
 * and may be long in coming, so once there are many, a new one also takes the place of an idle one.
 */
public final class ResidentPrograms {
  /** The programs that stay however idle they are. */
  private static final int KEPT = 64;

  /** The frames that a program must have been idle before it makes way. */
  private static final int PATIENCE = 2;

  /** The same for one that came back after making way, and had to be compiled again. */
  private static final int PATIENCE_ON_RETURN = 36_000;

  private final Map<ShaderProgram, Resident> known = new WeakHashMap<>();
  private final List<Resident> compiled = new ArrayList<>();
  private final List<Resident> wanted = new ArrayList<>();
  private long frame;

  private static final class Resident extends WeakReference<ShaderProgram> {
    final ShadedProgram program;
    boolean isMissing = true;
    long lastDrawn;
    int patience;

    Resident(ShaderProgram source) {
      super(source);
      program = new ShadedProgram(source);
    }
  }

  /** Returns a shader's program, which {@link #compileWanted} readies for this frame. */
  public ShadedProgram find(ShaderProgram source) {
    Resident resident = known.get(source);
    if (resident == null) {
      resident = new Resident(source);
      known.put(source, resident);
    }
    resident.lastDrawn = frame;
    if (resident.isMissing) {
      resident.isMissing = false;
      resident.patience = resident.patience == 0 ? PATIENCE : PATIENCE_ON_RETURN;
      wanted.add(resident);
    }
    return resident.program;
  }

  /** Compiles what the planned frame lacks. One that the driver refuses is logged, once. */
  public void compileWanted(GpuDriver driver) {
    for (int i = 0; i < wanted.size(); i++) {
      Resident resident = wanted.get(i);
      try {
        driver.prepare(resident.program, BlendState.OVER);
        compiled.add(resident);
      } catch (BackendException e) {
        resident.program.refused = true;
        System.getLogger("kinora.backend")
            .log(
                System.Logger.Level.WARNING,
                "a shader is not drawn on %s, which needs a simpler one: %s"
                    .formatted(driver.device().name(), e.getMessage()));
      }
    }
  }

  /** Hands over the programs that are no longer needed. Call it once the steps are recorded. */
  public void endFrame(GpuDriver driver) {
    int excess = wanted.isEmpty() ? 0 : compiled.size() - KEPT;
    int kept = 0;
    for (int i = 0; i < compiled.size(); i++) {
      Resident resident = compiled.get(i);
      boolean isIdle = frame - resident.lastDrawn > resident.patience;
      if (resident.get() == null || (isIdle && i - kept < excess)) {
        driver.retire(resident.program);
        resident.isMissing = true;
      } else {
        compiled.set(kept++, resident);
      }
    }
    while (compiled.size() > kept) {
      compiled.remove(compiled.size() - 1);
    }
    wanted.clear();
    frame++;
  }
}
