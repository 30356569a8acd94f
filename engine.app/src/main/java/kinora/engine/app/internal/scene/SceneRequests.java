package kinora.engine.app.internal.scene;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.Scenes;
import org.jspecify.annotations.Nullable;

/** Asks the stack for changes, which fade if they take time. */
public record SceneRequests(SceneStack stack, double seconds, Color color) implements Scenes {

  @Override
  public void push(Function<? super Context, ? extends Scene> scene) {
    change(0, requireNonNull(scene, "scene"));
  }

  @Override
  public void pop() {
    change(1, null);
  }

  @Override
  public void replace(Function<? super Context, ? extends Scene> scene) {
    change(1, requireNonNull(scene, "scene"));
  }

  @Override
  public void reset(Function<? super Context, ? extends Scene> scene) {
    change(Integer.MAX_VALUE, requireNonNull(scene, "scene"));
  }

  private void change(int leaving, @Nullable Function<? super Context, ? extends Scene> entering) {
    stack.request(new SceneStack.Change(leaving, entering, seconds, color));
  }

  @Override
  public Scenes fade(double seconds, Color color) {
    return new SceneRequests(
        stack, Require.nonNegative("seconds", seconds), requireNonNull(color, "color"));
  }

  @Override
  public boolean isFading() {
    return stack.isFading();
  }

  @Override
  public int depth() {
    return stack.all().size();
  }
}
