package kinora.conformance.architecture;

import static java.util.stream.Collectors.toSet;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Set;

/** A compiled module: its name, the packages that it exports to everyone, and its classes. */
record BuiltModule(String name, Set<String> exports, JavaClasses classes) {
  static BuiltModule in(Path classes) {
    ModuleDescriptor descriptor = ModuleFinder.of(classes).findAll().iterator().next().descriptor();
    return new BuiltModule(
        descriptor.name(),
        descriptor.exports().stream()
            .filter(export -> !export.isQualified())
            .map(ModuleDescriptor.Exports::source)
            .collect(toSet()),
        new ClassFileImporter()
            .withImportOption(location -> !location.contains("package-info"))
            .importPath(classes));
  }

  boolean exports(JavaClass type) {
    return exports.contains(type.getPackageName());
  }

  /** Whether the browser is to run this module, with only its desktop part replaced. */
  boolean isPortable() {
    return name.matches(
        "kinora\\.(engine\\..*|backend\\.(software|gpu|opengl)|services\\.(audio|http))");
  }

  String desktop() {
    return name + ".internal.desktop..";
  }

  @Override
  public String toString() {
    return name;
  }
}
