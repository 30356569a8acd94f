package kinora.services.lua;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as editors save them load alike, and the rest name their fault. */
class ScriptFileTest {
  private static final String SOURCE =
      "#!/usr/bin/lua\n-- é\nlocal s = [[\na\nb]] .. 'c\\\nd'\nerror(#s)\n";

  @TempDir Path folder;

  private List<String> errorsOf(byte[] file) throws IOException {
    Files.write(Files.createDirectories(folder.resolve("mods")).resolve("a.lua"), file);
    try (var game = new EmptyGame(folder)) {
      game.lua.loadAll("mods");
      return game.lua.errors().stream().map(ScriptError::toString).toList();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void lineEndsAndAByteOrderMarkChangeNothing(String lineEnd) throws IOException {
    String source = "\uFEFF" + SOURCE.replace("\n", lineEnd);
    assertEquals(List.of("mods/a.lua:7: 6"), errorsOf(source.getBytes(UTF_8)));
    try (var game = new EmptyGame()) {
      game.lua.load("s", source);
      assertEquals(List.of(new ScriptError("s", 7, "6")), game.lua.errors());
    }
  }

  @Test
  void aFileThatIsNotSourceSaysWhy() throws IOException {
    byte[] compiled = {0x1B, 'L', 'u', 'a', 0x52, 0, 1, 4, 8, 4, 8, 0, 0x19, (byte) 0x93};
    assertTrue(errorsOf(compiled).get(0).contains("compiled Lua"));
    assertTrue(errorsOf(SOURCE.getBytes(UTF_16)).get(0).contains("UTF-8"));
    assertTrue(errorsOf("x = 1".getBytes(UTF_16LE)).get(0).contains("UTF-16"));
    assertTrue(errorsOf(" ".repeat(1 << 20).getBytes(UTF_8)).get(0).contains("256 KiB"));
    assertEquals(List.of(), errorsOf("\r\n".repeat(256 << 10).getBytes(UTF_8)));
    assertEquals(List.of(), errorsOf(new byte[0]));
  }

  @Test
  void aFolderOfMoreTextThanTheMemoryHoldsIsCutShort() throws IOException {
    Path mods = Files.createDirectory(folder.resolve("mods"));
    for (String name : List.of("a.lua", "b.lua", "c.lua")) {
      Files.writeString(mods.resolve(name), "?".repeat(200_000));
    }
    try (var game = new EmptyGame(folder)) {
      game.lua.setMemoryLimit(1 << 20);
      game.lua.loadAll("mods");
      assertTrue(game.lua.errors().get(2).message().contains("too long"));
    }
  }
}
