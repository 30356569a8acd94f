package kinora.tools.image.windows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import kinora.tools.project.GoalFailure;

/**
 * A 64-bit Windows program whose last two sections are its resources and its relocations, as
 * Microsoft's linker leaves them. Only the headers point into those, so both can be rewritten.
 */
public final class ExeFile {
  // Offsets from the optional header.
  private static final int INITIALISED_SIZE = 8;
  private static final int SECTION_ALIGNMENT = 32;
  private static final int FILE_ALIGNMENT = 36;
  private static final int IMAGE_SIZE = 56;
  private static final int CHECKSUM = 64;
  private static final int RESOURCES = 128;
  private static final int SIGNATURE = 144;
  private static final int RELOCATIONS = 152;

  // Offsets in a section's header.
  private static final int SIZE = 8;
  private static final int ADDRESS = 12;
  private static final int FILE_SIZE = 16;
  private static final int FILE_OFFSET = 20;
  private static final int SECTION_BYTES = 40;

  private final ByteBuffer file;
  private final int header;
  private final int resources;
  private final int relocations;

  public ExeFile(byte[] bytes) {
    file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int signature = file.getInt(0x3C);
    header = signature + 24;
    int sections = header + file.getChar(signature + 20);
    relocations = sections + SECTION_BYTES * (file.getChar(signature + 6) - 1);
    resources = relocations - SECTION_BYTES;
    if (file.getChar(header) != 0x20B
        || file.getInt(resources + ADDRESS) != file.getInt(header + RESOURCES)
        || file.getInt(relocations + ADDRESS) != file.getInt(header + RELOCATIONS)) {
      throw new GoalFailure("The JDK's launcher has an unknown layout; use another maker's JDK");
    }
  }

  /** Returns the program with other resources, and without the signature that those would break. */
  public byte[] with(ExeResources replacement) {
    int alignment = file.getInt(header + FILE_ALIGNMENT);
    int address = file.getInt(resources + ADDRESS);
    int start = file.getInt(resources + FILE_OFFSET);
    byte[] section = replacement.section(address);
    var out = new LittleEndian().bytes(Arrays.copyOf(file.array(), start));
    int moved = out.bytes(section).align(alignment).size();
    int from = file.getInt(relocations + FILE_OFFSET);
    out.bytes(Arrays.copyOfRange(file.array(), from, from + file.getInt(relocations + FILE_SIZE)));

    ByteBuffer result = ByteBuffer.wrap(out.toBytes()).order(ByteOrder.LITTLE_ENDIAN);
    int movedAddress = pageAfter(address + section.length);
    result.putInt(resources + SIZE, section.length).putInt(resources + FILE_SIZE, moved - start);
    result.putInt(relocations + ADDRESS, movedAddress).putInt(relocations + FILE_OFFSET, moved);
    result
        .putInt(header + RESOURCES + 4, section.length)
        .putInt(header + RELOCATIONS, movedAddress);
    result.putInt(header + INITIALISED_SIZE, file.getInt(header + INITIALISED_SIZE) + moved - from);
    result.putInt(header + IMAGE_SIZE, pageAfter(movedAddress + file.getInt(relocations + SIZE)));
    // Windows checks the sum only of drivers, and 0 says that there is none.
    return result.putLong(header + SIGNATURE, 0).putInt(header + CHECKSUM, 0).array();
  }

  private int pageAfter(int address) {
    return address + Math.floorMod(-address, file.getInt(header + SECTION_ALIGNMENT));
  }
}
