package kinora.web.jdk.library;

import java.util.stream.Stream;
import kinora.web.link.Patches;
import org.jspecify.annotations.Nullable;

@Patches("java.util.stream.Stream")
final class NullableStreamPatch {
  private NullableStreamPatch() {}

  public static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }
}
