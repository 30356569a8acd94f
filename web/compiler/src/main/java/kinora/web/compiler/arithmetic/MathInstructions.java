package kinora.web.compiler.arithmetic;

import java.util.Map;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContributor;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.intrinsics.WasmGCInlineIntrinsic;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.model.MethodReference;

/** Compiles some methods of {@code Math} to one instruction, where TeaVM would call JavaScript. */
public final class MathInstructions implements WasmGCCodeGenContributor {
  private static final Map<String, WasmFloatUnaryOperation> OF_DOUBLES =
      Map.of(
          "abs", WasmFloatUnaryOperation.ABS,
          "ceil", WasmFloatUnaryOperation.CEIL,
          "floor", WasmFloatUnaryOperation.FLOOR,
          "sqrt", WasmFloatUnaryOperation.SQRT);

  @Override
  public void contribute(WasmGCCodeGenContext context, WasmGCCodeGenRegistry registry) {
    OF_DOUBLES.forEach(
        (name, operation) ->
            registry
                .inlineIntrinsics()
                .registerIntrinsic(
                    new MethodReference(Math.class, name, double.class, double.class),
                    instruction(WasmFloatType.FLOAT64, operation)));
    registry
        .inlineIntrinsics()
        .registerIntrinsic(
            new MethodReference(Math.class, "abs", float.class, float.class),
            instruction(WasmFloatType.FLOAT32, WasmFloatUnaryOperation.ABS));
  }

  private static WasmGCInlineIntrinsic instruction(
      WasmFloatType type, WasmFloatUnaryOperation operation) {
    return (call, context, code) -> {
      context.generate(code, call.getArguments().get(0));
      code.floatUnary(type, operation);
    };
  }
}
