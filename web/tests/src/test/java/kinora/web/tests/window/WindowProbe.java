package kinora.web.tests.window;

import java.lang.invoke.MethodHandles;
import java.util.List;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.TextField;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;

/** Plays the {@link EchoWorld}, or with the argument "form" an app that has a text field. */
public final class WindowProbe {
  private WindowProbe() {}

  public static void main(String[] args) {
    if (List.of(args).contains("form")) {
      AppConfig config = AppConfig.of("window-probe", MethodHandles.lookup());
      App.game(config.withWheelConsumed(false), WindowProbe::form).run(args);
    } else {
      Game.of(EchoWorld::new)
          .title("Echo <b>")
          .fit(Fit.EXPAND)
          .assets(AssetSource.module(WindowProbe.class, "kinora/web/tests/window"))
          .run(args);
    }
  }

  /** A field is at the centre, and one of several lines at the top. A press gives the focus. */
  private static Scene form(Context context) {
    context
        .ui()
        .setHud(
            Box.stack(
                TextField.of("")
                    .onChange(text -> System.out.println("field " + text))
                    .onSubmit(text -> System.out.println("submitted " + text))
                    .at(Anchor.CENTER),
                TextField.of("")
                    .lines(3)
                    .onChange(text -> System.out.println("lines " + text.replace('\n', '/')))
                    .at(Anchor.TOP)));
    return new Scene() {};
  }
}
