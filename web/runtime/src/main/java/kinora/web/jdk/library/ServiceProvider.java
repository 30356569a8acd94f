package kinora.web.jdk.library;

import java.util.function.Supplier;
import kinora.web.link.Replaces;

@Replaces("java.util.ServiceLoader$Provider")
interface ServiceProvider<S> extends Supplier<S> {
  Class<?> type();
}
