package kinora.backend.vulkan.internal.spirv;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A module that the build compiled, in which one function is being given a new body. */
final class SpirvModule {
  private static final int HEADER_WORDS = 5;
  private static final int BOUND_WORD = 3;

  /** The header, and all else that comes before the functions. */
  private final IntStream.Builder declarations = IntStream.builder();

  /** The functions that stay, and then the new one. */
  private final IntStream.Builder functions = IntStream.builder();

  private final Map<String, Integer> named = new HashMap<>();

  /** The types and constants, each by its opcode and the operands other than its id. */
  private final Map<IntBuffer, Integer> declared = new HashMap<>();

  private int bound;
  private int glsl;

  /**
   * Reads a module that has its names, and starts the new function with the old one's signature.
   * Its parameters are the first to be added.
   */
  SpirvModule(int[] words, String function) {
    bound = words[BOUND_WORD];
    Arrays.stream(words, 0, HEADER_WORDS).forEach(declarations);
    IntStream.Builder signature = IntStream.builder();
    IntStream.Builder section = declarations;
    boolean replaced = false;
    for (int at = HEADER_WORDS, end; at < words.length; at = end) {
      end = at + (words[at] >>> 16);
      int opcode = words[at] & 0xFFFF;
      if (opcode == Opcodes.FUNCTION) {
        replaced = words[at + 2] == named(function);
        section = replaced ? signature : functions;
      } else if (opcode == Opcodes.NAME) {
        named.put(name(words, at + 2), words[at + 1]);
        continue; // It may be that of something in the old body.
      } else if (replaced) {
        continue;
      } else if (opcode == Opcodes.EXT_INST_IMPORT) {
        glsl = words[at + 1];
      } else if (opcode >= Opcodes.TYPE_VOID && opcode <= Opcodes.TYPE_VECTOR) {
        // These may not be declared twice.
        declared.put(key(opcode, Arrays.copyOfRange(words, at + 2, end)), words[at + 1]);
      }
      Arrays.stream(words, at, end).forEach(section);
    }
    signature.build().forEach(functions);
  }

  /** Returns the id of one of the template's functions or global variables. */
  int named(String name) {
    return Objects.requireNonNull(named.get(name), name);
  }

  /** Returns the id of the instructions of GLSL.std.450. */
  int glsl() {
    return glsl;
  }

  int newId() {
    return bound++;
  }

  /** Returns a type, declaring it if it is new. */
  int type(int opcode, int... operands) {
    return declared.computeIfAbsent(
        key(opcode, operands), key -> define(declarations, opcode, new int[0], operands));
  }

  /** Returns a constant, declaring it if it is new. */
  int constant(int opcode, int type, int... operands) {
    return declared.computeIfAbsent(
        key(opcode | type << 16, operands),
        key -> define(declarations, opcode, new int[] {type}, operands));
  }

  /** Adds an instruction that has a result to the function, and returns the result. */
  int value(int opcode, int type, int... operands) {
    return define(functions, opcode, new int[] {type}, operands);
  }

  /** Adds any other instruction. */
  void add(int opcode, int... operands) {
    functions.add((1 + operands.length) << 16 | opcode);
    Arrays.stream(operands).forEach(functions);
  }

  /** Ends the function, and returns the module. */
  int[] finish() {
    add(Opcodes.FUNCTION_END);
    int[] words = IntStream.concat(declarations.build(), functions.build()).toArray();
    words[BOUND_WORD] = bound;
    return words;
  }

  private int define(IntStream.Builder section, int opcode, int[] beforeId, int[] afterId) {
    int id = newId();
    section.add((2 + beforeId.length + afterId.length) << 16 | opcode);
    Arrays.stream(beforeId).forEach(section);
    section.add(id);
    Arrays.stream(afterId).forEach(section);
    return id;
  }

  private static IntBuffer key(int first, int[] rest) {
    return IntBuffer.allocate(1 + rest.length).put(first).put(rest).flip();
  }

  /** Reads a name in ASCII, without the parameters that follow a function's. */
  private static String name(int[] words, int start) {
    var name = new StringBuilder();
    for (int i = 0; ; i++) {
      char next = (char) (words[start + i / 4] >> (8 * (i % 4)) & 0xFF);
      if (next == 0 || next == '(') {
        return name.toString();
      }
      name.append(next);
    }
  }
}
