package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertSame;

import java.lang.invoke.MethodHandles;
import kinora.engine.api.scene.Font;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import org.junit.jupiter.api.Test;

class UiFontTest {
  @Test
  void theFontIsTheThemesOrElseTheBuiltInOne() {
    AppConfig config = AppConfig.of("kinora.test.font", MethodHandles.lookup());
    try (var game = App.game(config, context -> new Scene() {}).headless(64, 64)) {
      Context context = game.world().context();
      Font builtIn = context.assets().defaultFont();
      assertSame(builtIn, context.ui().font());
      Font own = builtIn.withoutSmoothing();
      context.ui().setTheme(context.ui().theme().withFont(own));
      assertSame(own, context.ui().font());
    }
  }
}
