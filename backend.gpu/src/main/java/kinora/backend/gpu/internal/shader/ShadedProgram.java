package kinora.backend.gpu.internal.shader;

import kinora.backend.gpu.internal.driver.Program;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderProgram;

/** A game's shader, as a driver compiles it. It does not keep the {@link ShaderProgram} alive. */
public final class ShadedProgram implements Program {
  public final ShaderCode code;
  public final ShadedRecord record;

  // The frame whose data last took its tables, and their place there.
  public long tablesFrame;
  public int tablesPlace;

  /** Whether the driver could not compile it, so that its draws are left out. */
  boolean refused;

  public ShadedProgram(ShaderProgram program) {
    code = program.code;
    record = new ShadedRecord(program);
  }

  public boolean isRefused() {
    return refused;
  }

  @Override
  public boolean isShaded() {
    return true;
  }

  @Override
  public String shaders() {
    return "shaded";
  }

  @Override
  public int variant() {
    return 0;
  }

  @Override
  public String source(Stage stage) {
    String fixed = ShaderFiles.source(stage, stage.fileOf(this));
    return stage == Stage.VERT ? fixed : fixed + GlslPrinter.print(this);
  }
}
