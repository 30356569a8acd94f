import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_add_macro_definition;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_optimization_level;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_warnings_as_errors;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_optimization_level_performance;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import kinora.backend.gpu.internal.driver.Program;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.backend.gpu.internal.shader.ShaderFiles;

/**
 * Compiles the built-in programs to SPIR-V. It takes this folder, one for them, and a file to
 * touch.
 */
final class CompileShaders {
  private CompileShaders() {}

  public static void main(String[] args) throws IOException {
    if (Runtime.version().feature() >= 25) {
      System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
    }
    String prelude = Files.readString(Path.of(args[0], "prelude.glsl"));
    Path folder = Files.createDirectories(Path.of(args[1]));
    Set<String> done = new HashSet<>();
    for (Program program : BuiltInProgram.values()) {
      if (done.add(program.shaders())) {
        for (Program.Stage stage : Program.Stage.values()) {
          compile(prelude + program.source(stage), stage, stage.fileOf(program), folder, true);
        }
      }
    }
    String vertex = prelude + ShaderFiles.source(Program.Stage.VERT, "shaded.vert");
    compile(vertex, Program.Stage.VERT, "shaded.vert", folder, true);
    // Optimising would take away the functions and names that a game's shader is joined to.
    String fragment =
        prelude
            + ShaderFiles.source(Program.Stage.FRAG, "shaded.frag")
            + Files.readString(Path.of(args[0], "placeholder.glsl"));
    compile(fragment, Program.Stage.FRAG, "shaded.frag", folder, false);
    Files.writeString(Path.of(args[2]), ""); // The build checks this file's date.
  }

  private static void compile(
      String source, Program.Stage stage, String name, Path to, boolean optimises)
      throws IOException {
    int kind = stage == Program.Stage.VERT ? shaderc_vertex_shader : shaderc_fragment_shader;
    long options = shaderc_compile_options_initialize();
    if (optimises) {
      shaderc_compile_options_set_optimization_level(
          options, shaderc_optimization_level_performance);
    }
    shaderc_compile_options_set_warnings_as_errors(options);
    shaderc_compile_options_add_macro_definition(options, stage.name(), "1");
    long result =
        shaderc_compile_into_spv(
            shaderc_compiler_initialize(), source, kind, name, "main", options);
    if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
      System.err.print(shaderc_result_get_error_message(result));
      System.exit(1);
    }
    ByteBuffer code = shaderc_result_get_bytes(result);
    byte[] bytes = new byte[code.remaining()];
    code.get(bytes);
    Files.write(to.resolve(name + ".spv"), bytes);
  }
}
