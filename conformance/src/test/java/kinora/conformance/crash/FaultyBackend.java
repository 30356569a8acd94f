package kinora.conformance.crash;

import kinora.conformance.plain.PlainBackend;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;

/** A stand-in for a GPU, whose driver has {@link Faults}. It comes before the software backend. */
public final class FaultyBackend implements Backend {
  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public Device probe() {
    Faults.at("probe");
    return Device.of("Faulty 9000", Device.Kind.GPU);
  }

  @Override
  public Renderer openOffscreen() {
    Faults.at("open");
    Renderer plain = new PlainBackend().openOffscreen();
    return new Renderer() {
      private int frames;

      @Override
      public void render(DrawList list) {
        Faults.at("frame" + ++frames);
        plain.render(list);
      }

      @Override
      public Image screenshot() {
        return plain.screenshot();
      }

      @Override
      public void close() {
        plain.close();
      }
    };
  }
}
