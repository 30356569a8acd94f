package kinora.engine.ecs.internal;

import kinora.engine.ecs.internal.desktop.DesktopEcs;
import kinora.engine.ecs.internal.store.EcsPlatform;

/** This module's one way to the desktop. Another platform substitutes this class. */
public final class EcsSeam {
  public static final EcsPlatform PLATFORM = new DesktopEcs();

  private EcsSeam() {}
}
