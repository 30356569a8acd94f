package kinora.conformance.shader;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.Test;

/** Sources that ask for too much, in a JVM with little memory and a small stack. */
class ShaderLimitsIT {
  @Test
  void eachIsRefusedWithItsLine() {
    List<String> command =
        Jvm.main(Jvm.jars(), List.of("-Xmx256m", "-Xss512k"), HostileShaders.class);
    List<String> said = Child.start(Map.of(), command).awaitSuccess().lines().toList();
    for (HostileShaders each : HostileShaders.values()) {
      String line = each.line == 0 ? "\\d+" : "" + each.line;
      String expected = each + " line " + line + ", column \\d+: .*" + each.cause + ".*";
      assertTrue(
          said.stream().anyMatch(message -> message.matches(expected)),
          () -> expected + " in " + said);
    }
  }
}
