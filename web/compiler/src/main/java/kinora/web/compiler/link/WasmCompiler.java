package kinora.web.compiler.link;

import java.io.IOException;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import kinora.web.compiler.arithmetic.InOrderTarget;
import kinora.web.compiler.arithmetic.InterfaceConstants;
import kinora.web.compiler.arithmetic.MathInstructions;
import kinora.web.compiler.record.RecordFinder;
import org.teavm.dependency.PreciseDependencyAnalyzer;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM. Only its WebAssembly target is used, as its JavaScript never rounds a float. */
public final class WasmCompiler {
  private static final String PROGRAM = "kinora.web.page.Program";
  private static final String OUTPUT = "game.wasm";
  private static final int FIRST_BUFFER_BYTES = 2 << 20;

  private WasmCompiler() {}

  public static CompiledGame compile(
      GameClasses classes, String mainClass, boolean debug, Consumer<String> warnings)
      throws IOException {
    var index = new RuntimeIndex(classes.runtimeRoot());
    var input = new CompilerInput(classes);
    var cache = new ReferenceCache();
    var source = new ReplacingSource(input, cache, index.replacements);
    var main = new MethodDescriptor("main", String[].class, void.class);
    MethodReader start = source.resolve(new MethodReference(mainClass, main));
    if (start == null || !start.hasModifier(ElementModifier.STATIC)) {
      throw new BuildFailure(
          "There is no class %s with a public static void main(String[])".formatted(mainClass));
    }
    var target = new InOrderTarget();
    target.setObfuscated(!debug);
    target.setStrict(true);
    target.contributeToCodeGen(new MathInstructions());
    target.setBufferHeapMinSize(FIRST_BUFFER_BYTES);
    TeaVM vm =
        new TeaVMBuilder(target)
            .setReferenceCache(cache)
            .setClassLoader(WasmCompiler.class.getClassLoader())
            .setClassSource(new PreOptimizingClassHolderSource(source))
            .setResourceProvider(input)
            .setDependencyAnalyzerFactory(PreciseDependencyAnalyzer::new)
            .setObfuscated(!debug)
            .setStrict(true)
            .build();
    var patcher = new MethodPatcher(index.patches, source::knownName);
    patcher.redirect(
        new MethodReference(PROGRAM, new MethodDescriptor("gameMain", String[].class, void.class)),
        start.getReference());
    vm.add(patcher);
    vm.add(new InterfaceConstants());
    vm.installPlugins();
    vm.add(new RecordFinder(classes::readClass));
    vm.add(new ThreadCalls());
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    vm.setEntryPoint(PROGRAM);
    var output = new MemoryBuildTarget();
    vm.build(output, OUTPUT);

    new BuildProblems(vm, classes).throwIfAny();
    Set<String> reached = Set.copyOf(vm.getClasses());
    CodeAfterRun.find(classes, reached).forEach(warnings);
    new BlockingProviders(vm.getDependencyInfo().getClassSource()).throwIfAny(reached);
    NavigableSet<String> parts = new TreeSet<>();
    reached.stream().map(index.parts::get).filter(Objects::nonNull).forEach(parts::add);
    return new CompiledGame(output.getContent(OUTPUT), reached, parts);
  }
}
