package kinora.services.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lua's own results, and the choices that are made where Lua leaves one. */
public class LanguageTest {
  private final EmptyGame game = new EmptyGame();

  @AfterEach
  void close() {
    game.close();
  }

  /** Returns statements, each with what it returns. */
  public static Map<String, String> values() throws IOException {
    Map<String, String> values = new LinkedHashMap<>();
    try (InputStream in = LanguageTest.class.getResourceAsStream("values.txt")) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().skip(1).toList()) {
        String[] halves = line.split(" => ", 2);
        values.put(halves[0], halves[1]);
      }
    }
    return values;
  }

  @ParameterizedTest
  @ValueSource(strings = {"en-US", "tr-TR", "de-DE", "ar-EG"})
  void resultsAreLuasInEveryLocale(String tag) throws IOException {
    Locale original = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      values().forEach((code, expected) -> assertEquals(expected, game.run(code), code));
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void pairsGivesTheListAndThenTheOtherKeysAsTheyCame() {
    String keys =
        """
        local t, order = { z = 1, 'p' }, {}
        t[{}] = 2  t[print] = 3  t[2] = 'q'  t[0.5] = 4  t[true] = 5  t.a = 6
        for i = 7, 9 do t[{}] = i end
        for _, v in pairs(t) do order[#order + 1] = v end
        return table.concat(order)""";
    assertEquals("pq123456789", game.run(keys));
  }

  @Test
  void tablesAndFunctionsHaveTheSameNamesInEveryRun() {
    String code = "local a, b = {}, {} return a, b, print, function() end";
    String names = game.run(code);
    assertTrue(names.matches("(table: 0x\\w{8},){2}(function: 0x\\w{8},?){2}"), names);
    assertEquals(4, Set.of(names.split(",", -1)).size());
    try (var other = new EmptyGame()) {
      other.lua.load("another", "t = { {}, {} }");
      assertEquals(names, other.run(code));
    }
  }

  @Test
  void whatDependsOnTheProcessorInCHasOneAnswer() {
    assertEquals("nan,nan,  nan", game.run("return 0/0, -(0/0), ('%5f'):format(0/0)"));
    assertEquals("abc,bc", game.run("return ('abc'):sub(1, math.huge), ('abc'):sub(2, 2^32)"));
    assertEquals("5", game.run("return #('%5s'):format('a\\0b')"));
  }

  @Test
  void randomNumbersAreThoseThatStoredRecordingsRelyOn() {
    String draws = "return math.random(1000), math.random(-560, 560), math.random(2^20)";
    assertEquals("507,380,617719", game.run(draws));
    assertEquals("131,-38,716412", game.run("math.randomseed(42) " + draws));
    assertEquals("true", game.run("return math.random(2^40, 2^41) >= 2^40"));
  }

  @Test
  void aTableAgreesWithAMapThroughAnyEdits() {
    // The model is keyed by strings, so it never uses the list.
    String edits =
        """
        for round = 1, 40 do
          local t, model, low = {}, {}, 1
          for step = 1, 500 do
            local kind, key, value = math.random(10), low + math.random(-3, 90), step
            if kind <= round % 6 then key = #t + 1
            elseif kind <= 8 then key, value, low = low, nil, low + round % 2
            elseif kind == 9 then value = nil end
            t[key], model['k' .. key] = value, value
            assert(t[#t + 1] == nil and (#t == 0 or t[#t] ~= nil))
          end
          for key, value in pairs(t) do
            assert(model['k' .. key] == value and t[key] == value)
            model['k' .. key] = nil
            if value % 3 > 0 then t[key] = nil end
          end
          assert(next(model) == nil)
        end
        return 'agrees'""";
    game.lua.setBudget(10_000_000);
    assertEquals("agrees", game.run(edits));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          error({})                                  | 1 | (error object is a table value)
          error()                                    | 1 | (error object is a nil value)
          error(setmetatable({}, { __tostring = function() return 'own' end })) | 1 | own
          error('café')                              | 1 | café
          local function f() error('x', 2) end¶f()   | 2 | x
          local t¶¶t.x = 1                           | 3 | attempt to index local 't' (a nil value)
          x = “a”                                    | 1 | unexpected symbol near '“' (U+201C)
          if x then¶y = 1                            | 2 | 'end' expected (to close 'if' at line 1) near <eof>
          x = 1¶goto out¶x = 2                       | 2 | no visible label 'out' for <goto> at line 2
          """)
  void anErrorHasItsLineAndCause(String source, int line, String message) {
    assertFalse(game.lua.load("s", source.replace("¶", "\n")));
    assertEquals(List.of(new ScriptError("s", line, message)), game.lua.errors());
  }
}
