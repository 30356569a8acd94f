package kinora.services.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nesting is limited by counts, so a small Java stack gives what a large one does. */
class DepthTest {
  /** Leaves a quarter of the JVM's usual stack to the game. */
  private static final int SMALL_STACK = 768 << 10;

  private static String errorsOnASmallStack(String source) throws Exception {
    try (var game = new EmptyGame()) {
      var task = new FutureTask<>(() -> game.lua.load("s", source));
      new Thread(null, task, "small stack", SMALL_STACK).start();
      task.get();
      return game.lua.errors().toString();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f()",
        "pcall(f)",
        "xpcall(error, f)",
        "string.gsub('a', 'a', f)",
        "string.gsub('a', 'a', setmetatable({}, { __index = f }))",
        "table.sort({ 1, 2 }, f)",
        "string.format('%s', setmetatable({}, { __tostring = f }))",
        "local x = setmetatable({}, { __concat = f }) .. 'a'",
        "local x = setmetatable({}, { __add = f }) + 1",
        "setmetatable({}, { __call = f })()",
        "tostring(setmetatable({}, { __tostring = tostring }))",
        "string.find(('a'):rep(199), ('a?'):rep(199)) setmetatable({}, { __newindex = f }).x = 1"
      })
  void recursionEndsAtTwoHundredCalls(String call) throws Exception {
    String errors = errorsOnASmallStack("function f() " + call + " end f()");
    assertTrue(errors.startsWith("[s:1: stopped at 200 nested calls"), errors);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x =     | (                   | 1     | )
          x =     | {                   | 1     | }
          x =     | type(               | 1     | )
          x =     | _G[                 | 1     | ]
          x =     | not                 | 1     | ''
          x =     | 1 ..                | 1     | ''
          x =     | type(               | 1     | ) == 1 and 1 or 1
          ''      | do                  | x = 1 | end
          ''      | for i = 1, 1 do     | x = 1 | end
          ''      | function f()        | x = 1 | end
          """)
  void sourceMayNestAlmostTwoHundredDeep(String start, String open, String middle, String close)
      throws Exception {
    // A loop takes four of a function's 200 locals.
    int allowed = open.startsWith("for") ? 49 : 195;
    for (int depth : new int[] {allowed, 10_000}) {
      String source =
          start + (" " + open).repeat(depth) + " " + middle + (" " + close).repeat(depth);
      String errors = errorsOnASmallStack(source);
      assertTrue(depth == allowed ? errors.equals("[]") : errors.contains("nested more"), errors);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          local a = 1 x = a                   | +a               | ''
          x = nil                             | or x             | ''
          x = _G                              | ._G              | ''
          local function f() return f end f   | ()               | ''
          if x then                           | elseif x then    | end
          x = {                               | 1,               | }
          """)
  void longRunsAreNotNesting(String start, String part, String end) throws Exception {
    assertEquals("[]", errorsOnASmallStack(start + (" " + part).repeat(15_000) + " " + end));
  }

  @Test
  void aPatternMayBacktrackOnlySoDeep() throws Exception {
    String source = "string.find(('a'):rep(5000), ('a?'):rep(5000))";
    assertEquals("[s:1: pattern too complex]", errorsOnASmallStack(source));
  }
}
