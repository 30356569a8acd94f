package kinora.backend.software.internal.desktop;

import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.function.Supplier;
import kinora.backend.software.internal.kernel.Kernels;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DesktopSoftwareTest {
  private static final String SIMD = "kinora.software.simd";

  @AfterEach
  void forgetTheSetting() {
    System.clearProperty(SIMD);
  }

  @Test
  void aThreadThatStartsLateGetsTheKernelsThatItsRendererWasOpenedWith() {
    System.setProperty(SIMD, "false");
    Supplier<Kernels> kernels = new DesktopSoftware().kernels();
    System.setProperty(SIMD, "true");
    assertSame(Kernels.SCALAR, kernels.get());
  }
}
