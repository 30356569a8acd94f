package kinora.backend.gpu.internal.shader;

import java.util.Arrays;
import java.util.List;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.Variable;

/**
 * Where a program finds its inputs in a frame's data.
 *
 * <p>Each draw has a record. It holds three words for each image that is sampled: the region's
 * corner, its size, and the mode. Then come the draw's words that are read at a constant index, and
 * then all of its words if any is read at a computed one.
 *
 * <p>The tables lie end to end, once in a frame. As constants of a shader, some devices would copy
 * them for each pixel.
 */
public final class ShadedRecord {
  /** How many of a record's first words the vertex shader passes on. */
  public static final int PASSED = 48;

  public static final int IMAGE_WORDS = 3;

  /** The place of what the program does not read. */
  public static final int UNREAD = -1;

  /** The words of a record, which are whole vectors. */
  public final int size;

  /** For each slot, the place of its first word. */
  public final int[] images;

  /** The words of all tables, which are whole vectors. */
  public final int[] tables;

  private final int[] places;
  private final int[] tablePlaces;
  private final int[] gathered;
  private final int firstGathered;
  private int gatheredCount;
  private boolean hasComputedIndex;

  ShadedRecord(ShaderProgram program) {
    images = unread(program.samplers);
    places = unread(program.words.length);
    gathered = new int[places.length];
    survey(program.code.body());
    int next = 0;
    for (int slot = 0; slot < images.length; slot++) {
      if (images[slot] != UNREAD) {
        images[slot] = next;
        next += IMAGE_WORDS;
      }
    }
    firstGathered = next;
    size = wholeVectors(Math.max(1, allWords() + (hasComputedIndex ? places.length : 0)));

    List<Variable> variables = program.code.variables();
    tablePlaces = new int[variables.size()];
    int length = 0;
    for (Variable variable : variables) {
      tablePlaces[variable.id] = length;
      length += variable.table.length;
    }
    tables = new int[wholeVectors(length)];
    for (Variable variable : variables) {
      System.arraycopy(variable.table, 0, tables, table(variable), variable.table.length);
    }
  }

  /** Returns the place of one of the draw's words that is read at a constant index. */
  public int word(int index) {
    return firstGathered + places[index];
  }

  /** Returns the place to which a computed index is added. */
  public int allWords() {
    return firstGathered + gatheredCount;
  }

  /** Returns the place of a table among the tables. */
  public int table(Variable table) {
    return tablePlaces[table.id];
  }

  /** Fills in all of a record but its images. */
  public void write(int[] words, int firstWord, int[] data, int record) {
    for (int i = 0; i < gatheredCount; i++) {
      data[record + firstGathered + i] = words[firstWord + gathered[i]];
    }
    if (hasComputedIndex) {
      System.arraycopy(words, firstWord, data, record + allWords(), places.length);
    }
  }

  private void survey(List<ShaderStep> block) {
    for (ShaderStep step : block) {
      if (step instanceof Value value && value.op == ShaderOp.SAMPLE) {
        images[value.immediate] = 0;
      } else if (step instanceof Value value && value.op == ShaderOp.UNIFORM) {
        gather(value.argument(0));
      }
      step.blocks().forEach(this::survey);
    }
  }

  private void gather(Value index) {
    if (!index.isConstant()) {
      hasComputedIndex = true;
    } else if (places[index.immediate] == UNREAD) {
      places[index.immediate] = gatheredCount;
      gathered[gatheredCount++] = index.immediate;
    }
  }

  private static int[] unread(int length) {
    int[] array = new int[length];
    Arrays.fill(array, UNREAD);
    return array;
  }

  private static int wholeVectors(int words) {
    return (words + 3) & ~3;
  }
}
