package kinora.backend.vulkan.internal.spirv;

/** The numbers that the specification of SPIR-V gives its instructions and storage classes. */
final class Opcodes {
  static final int NAME = 5;
  static final int EXT_INST_IMPORT = 11;
  static final int EXT_INST = 12;
  static final int TYPE_VOID = 19;
  static final int TYPE_BOOL = 20;
  static final int TYPE_INT = 21;
  static final int TYPE_FLOAT = 22;
  static final int TYPE_VECTOR = 23;
  static final int TYPE_ARRAY = 28;
  static final int TYPE_POINTER = 32;
  static final int CONSTANT_TRUE = 41;
  static final int CONSTANT_FALSE = 42;
  static final int CONSTANT = 43;
  static final int CONSTANT_NULL = 46;
  static final int FUNCTION = 54;
  static final int FUNCTION_PARAMETER = 55;
  static final int FUNCTION_END = 56;
  static final int FUNCTION_CALL = 57;
  static final int VARIABLE = 59;
  static final int LOAD = 61;
  static final int STORE = 62;
  static final int ACCESS_CHAIN = 65;
  static final int COMPOSITE_CONSTRUCT = 80;
  static final int COMPOSITE_EXTRACT = 81;
  static final int CONVERT_F_TO_S = 110;
  static final int CONVERT_S_TO_F = 111;
  static final int BITCAST = 124;
  static final int F_NEGATE = 127;
  static final int I_ADD = 128;
  static final int F_ADD = 129;
  static final int I_SUB = 130;
  static final int F_SUB = 131;
  static final int I_MUL = 132;
  static final int F_MUL = 133;
  static final int U_DIV = 134;
  static final int F_DIV = 136;
  static final int LOGICAL_OR = 166;
  static final int LOGICAL_AND = 167;
  static final int LOGICAL_NOT = 168;
  static final int SELECT = 169;
  static final int I_EQUAL = 170;
  static final int I_NOT_EQUAL = 171;
  static final int S_LESS_THAN = 177;
  static final int F_ORD_EQUAL = 180;
  static final int F_ORD_LESS_THAN = 184;
  static final int F_ORD_LESS_THAN_EQUAL = 188;
  static final int SHIFT_RIGHT_LOGICAL = 194;
  static final int SHIFT_RIGHT_ARITHMETIC = 195;
  static final int SHIFT_LEFT_LOGICAL = 196;
  static final int BITWISE_OR = 197;
  static final int BITWISE_XOR = 198;
  static final int BITWISE_AND = 199;
  static final int LOOP_MERGE = 246;
  static final int SELECTION_MERGE = 247;
  static final int LABEL = 248;
  static final int BRANCH = 249;
  static final int BRANCH_CONDITIONAL = 250;
  static final int KILL = 252;
  static final int RETURN_VALUE = 254;
  static final int UNREACHABLE = 255;

  // Those of the extended set GLSL.std.450.
  static final int GLSL_F_ABS = 4;
  static final int GLSL_FLOOR = 8;
  static final int GLSL_SIN = 13;
  static final int GLSL_COS = 14;
  static final int GLSL_EXP2 = 29;
  static final int GLSL_LOG2 = 30;
  static final int GLSL_SQRT = 31;
  static final int GLSL_U_MAX = 41;
  static final int GLSL_N_MIN = 79;
  static final int GLSL_N_MAX = 80;

  static final int INPUT_STORAGE = 1;
  static final int FUNCTION_STORAGE = 7;

  private Opcodes() {}
}
