package kinora.web.jdk.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

@Replaces("java.util.concurrent.CompletionStage")
interface PageStage<T extends @Nullable Object> {
  <U extends @Nullable Object> PageStage<U> thenApply(Function<? super T, ? extends U> next);

  PageStage<@Nullable Void> thenAccept(Consumer<? super T> next);

  PageStage<@Nullable Void> thenRun(Runnable next);

  <U extends @Nullable Object> PageStage<U> thenCompose(
      Function<? super T, ? extends PageStage<U>> next);

  <U extends @Nullable Object, V extends @Nullable Object> PageStage<V> thenCombine(
      PageStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> both);

  <U extends @Nullable Object> PageStage<U> handle(
      BiFunction<? super @Nullable T, @Nullable Throwable, ? extends U> next);

  PageStage<T> whenComplete(BiConsumer<? super @Nullable T, ? super @Nullable Throwable> action);

  PageStage<T> exceptionally(Function<Throwable, ? extends T> recovery);

  PageStage<T> exceptionallyCompose(Function<Throwable, ? extends PageStage<T>> recovery);

  PageFuture<T> toCompletableFuture();
}
