package kinora.engine.loop.internal.journal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.loop.Fit;
import kinora.engine.loop.internal.hook.Advance;
import org.junit.jupiter.api.Test;

class OrdinalsTest {
  @Test
  void everyEnumThatARecordingHoldsKeepsItsOrder() {
    assertEquals(2, ChunkKind.VERSION);
    assertOrder(ChunkKind.values(), "CONDITIONS BUILT FRAME INBOX READ FRAME_END END CLOCK PART");
    assertOrder(InboxArrival.Kind.values(), "ASSET WORK MESSAGE CHANNEL_CLOSED");
    assertOrder(Advance.values(), "ELAPSED NONE ONE_STEP");
    assertOrder(Fit.values(), "LETTERBOX WHOLE_NUMBER EXPAND");
    assertOrder(PointerButton.values(), "PRIMARY SECONDARY MIDDLE BACK FORWARD");
    assertOrder(GamepadKind.values(), "GENERIC XBOX PLAYSTATION NINTENDO");
    assertOrder(GamepadAxis.values(), "LEFT_X LEFT_Y RIGHT_X RIGHT_Y LEFT_TRIGGER RIGHT_TRIGGER");
    assertOrder(
        GamepadButton.values(),
        """
        SOUTH EAST WEST NORTH LEFT_BUMPER RIGHT_BUMPER BACK START GUIDE LEFT_STICK RIGHT_STICK
        DPAD_UP DPAD_RIGHT DPAD_DOWN DPAD_LEFT
        """);
    assertOrder(
        Key.values(),
        """
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z DIGIT_0 DIGIT_1 DIGIT_2 DIGIT_3
        DIGIT_4 DIGIT_5 DIGIT_6 DIGIT_7 DIGIT_8 DIGIT_9 LEFT RIGHT UP DOWN SPACE ENTER ESCAPE TAB
        BACKSPACE INSERT DELETE HOME END PAGE_UP PAGE_DOWN CAPS_LOCK SCROLL_LOCK NUM_LOCK
        PRINT_SCREEN PAUSE MENU LEFT_SHIFT RIGHT_SHIFT LEFT_CONTROL RIGHT_CONTROL LEFT_ALT
        RIGHT_ALT LEFT_META RIGHT_META GRAVE MINUS EQUALS LEFT_BRACKET RIGHT_BRACKET BACKSLASH
        SEMICOLON APOSTROPHE COMMA PERIOD SLASH ISO_EXTRA F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
        NUMPAD_0 NUMPAD_1 NUMPAD_2 NUMPAD_3 NUMPAD_4 NUMPAD_5 NUMPAD_6 NUMPAD_7 NUMPAD_8 NUMPAD_9
        NUMPAD_DECIMAL NUMPAD_DIVIDE NUMPAD_MULTIPLY NUMPAD_SUBTRACT NUMPAD_ADD NUMPAD_ENTER
        """);
  }

  @Test
  void recordingsNameTheVersionThatIsBuilt() throws IOException {
    String pom = Files.readString(Path.of("pom.xml"));
    assertTrue(pom.contains("<version>" + ChunkKind.RELEASE + "</version>"), "Raise Chunk.RELEASE");
  }

  private static void assertOrder(Enum<?>[] constants, String names) {
    assertEquals(
        List.of(names.strip().split("\\s+")),
        Stream.of(constants).map(Enum::name).toList(),
        "Add constants only at the end, and raise ChunkKind.VERSION, or an older Kinora takes the new"
            + " recordings for damaged ones");
  }
}
