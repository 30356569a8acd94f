package kinora.web.compiler.link;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.web.link.Patches;
import kinora.web.link.Replaces;
import kinora.web.link.UsesPart;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;

/** What the annotations on the browser's side of the engine ask of the compiler. */
final class RuntimeIndex {
  /** A static method that stands in for one of another class. */
  record Patch(MethodReference source, boolean instance) {}

  /** The class that takes each replaced class's place. */
  final Map<String, String> replacements = new HashMap<>();

  /** The patches of each class. */
  final Map<String, List<Patch>> patches = new HashMap<>();

  /** The part of the page that each class uses. */
  final Map<String, String> parts = new HashMap<>();

  RuntimeIndex(Path runtime) throws IOException {
    for (String name : GameClasses.names(runtime)) {
      if (name.endsWith(".class")) {
        var type = new ClassNode();
        new ClassReader(Files.readAllBytes(runtime.resolve(name)))
            .accept(type, ClassReader.SKIP_CODE);
        add(type, type.name.replace('/', '.'));
      }
    }
  }

  private void add(ClassNode type, String name) {
    String replaced = value(type, Replaces.class);
    if (replaced != null && replacements.put(replaced, name) != null) {
      throw new IllegalStateException(replaced + " is replaced twice");
    }
    String part = value(type, UsesPart.class);
    if (part != null) {
      parts.put(replaced != null ? replaced : name, part);
    }
    String patched = value(type, Patches.class);
    int publicStatic = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
    for (MethodNode method : patched == null ? List.<MethodNode>of() : type.methods) {
      if ((method.access & publicStatic) == publicStatic) {
        var source = new MethodReference(name, MethodDescriptor.parse(method.name + method.desc));
        boolean instance = find(method.invisibleAnnotations, Patches.Instance.class) != null;
        patches.computeIfAbsent(patched, any -> new ArrayList<>()).add(new Patch(source, instance));
      }
    }
  }

  private static @Nullable String value(ClassNode type, Class<?> annotation) {
    AnnotationNode found = find(type.invisibleAnnotations, annotation);
    return found == null ? null : (String) found.values.get(1);
  }

  private static @Nullable AnnotationNode find(@Nullable List<AnnotationNode> all, Class<?> type) {
    return all == null
        ? null
        : all.stream()
            .filter(each -> each.desc.equals(Type.getDescriptor(type)))
            .findAny()
            .orElse(null);
  }
}
