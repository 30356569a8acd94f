package kinora.web.compiler;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import kinora.web.compiler.link.CompiledGame;
import kinora.web.compiler.link.GameClasses;
import kinora.web.compiler.link.WasmCompiler;
import kinora.web.compiler.site.PageSettings;
import kinora.web.compiler.site.SiteWriter;

/**
 * A game to build.
 *
 * @param classPath the game's own classes first, and then its libraries
 * @param debug whether to keep the names of methods, for the browser's stack traces and profiler
 */
public record WebBuild(List<Path> classPath, String mainClass, boolean debug) {
  /**
   * Compiles the game.
   *
   * @throws kinora.web.compiler.link.BuildFailure if it needs what a browser lacks
   */
  public CompiledGame compile(Consumer<String> warnings) {
    try (var classes = new GameClasses(classPath)) {
      return WasmCompiler.compile(classes, mainClass, debug, warnings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes a compiled game's files into a folder, in place of an earlier build's. */
  public void write(CompiledGame game, PageSettings settings, Path folder) {
    try (var classes = new GameClasses(classPath)) {
      SiteWriter.write(classes, game, settings, folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
