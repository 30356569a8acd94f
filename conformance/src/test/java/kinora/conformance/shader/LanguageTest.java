package kinora.conformance.shader;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import kinora.conformance.scene.OnEveryBackend;
import kinora.conformance.scene.Stage;
import org.junit.jupiter.api.AutoClose;

/** The language's known answers, as the compiler folds them and as each backend computes them. */
class LanguageTest {
  @AutoClose private static final Stage STAGE = new Stage(KnownAnswers.WIDTH, 2);

  @OnEveryBackend
  void everyClaimHolds(String backend) {
    STAGE.draw(backend);
    for (KnownAnswers.Known known : KnownAnswers.Known.values()) {
      assertAll(
          known.toString(),
          Stream.of(KnownAnswers.values())
              .map(
                  claims ->
                      () ->
                          assertEquals(
                              List.of(),
                              claims.failures(STAGE.draw(backend, claims.scene(known)).toArgb()))));
    }
  }
}
