package kinora.web.record;

import kinora.engine.ecs.internal.store.EcsPlatform;
import kinora.web.link.Replaces;

@Replaces("kinora.engine.ecs.internal.EcsSeam")
final class BrowserEcsSeam {
  public static final EcsPlatform PLATFORM = new BrowserEcs();

  private BrowserEcsSeam() {}
}
