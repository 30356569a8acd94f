package kinora.web.compiler.link;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Date;
import java.util.Iterator;
import java.util.Optional;
import kinora.web.compiler.arithmetic.JvmSemantics;
import kinora.web.compiler.record.TypeDescriber;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** All that TeaVM reads: classes, rewritten or generated as it asks, and the lists of services. */
final class CompilerInput implements ResourceProvider {
  private static final String SERVICES = "META-INF/services/";
  private static final String CLASS = ".class";

  private final GameClasses classes;

  CompilerInput(GameClasses classes) {
    this.classes = classes;
  }

  @Override
  public Iterator<Resource> getResources(String name) {
    return content(name).<Resource>map(Bytes::new).stream().iterator();
  }

  @Override
  public void close() {}

  private Optional<byte[]> content(String name) {
    if (name.startsWith(SERVICES) && !name.startsWith(SERVICES + "org.teavm.")) {
      return Optional.of(ServiceLists.of(classes, name.substring(SERVICES.length())));
    }
    if (!name.endsWith(CLASS)) {
      return classes.read(name);
    }
    String described = TypeDescriber.SUFFIX + CLASS;
    if (name.endsWith(described)) {
      return classes.read(name.replace(described, CLASS)).map(TypeDescriber::describe);
    }
    return classes.read(name).map(CompilerInput::rewritten);
  }

  private static byte[] rewritten(byte[] original) {
    var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(original).accept(JvmSemantics.applyTo(new OneThread(writer)), 0);
    return writer.toByteArray();
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Bytes(byte[] content) implements Resource {
    @Override
    public InputStream open() {
      return new ByteArrayInputStream(content);
    }

    @Override
    @SuppressWarnings("JavaUtilDate") // TeaVM's interface has it, for a cache that is not used.
    public Date getModificationDate() {
      return new Date(0);
    }
  }
}
