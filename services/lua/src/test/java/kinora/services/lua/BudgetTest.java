package kinora.services.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work is paid for in proportion to its size, so the budget bounds time. */
class BudgetTest {
  private static final String LARGE_VALUES =
      """
      local s, copy, list, holes = (' '):rep(2e5) .. '1', (' '):rep(2e5) .. '1', {}, {}
      local keyed, set = { [s] = 1 }, '[' .. s .. ']'
      for i = 1, 15000 do list[i] = i holes[-i] = i end
      for i = 1, 15000 do holes[-i] = nil end
      local endless = setmetatable({}, { __len = function() return 1e9 end })
      """;

  private final EmptyGame game = new EmptyGame();
  private final Lua lua = game.lua;

  @AfterEach
  void close() {
    game.close();
  }

  /** Each of these runs under 5,000 instructions, and only their size can use up the budget. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "local x = s + 0",
        "local x = -s",
        "for j = s, 0 do end",
        "tonumber(s)",
        "tonumber(s, 16)",
        "math.floor(s)",
        "bit32.bor(s)",
        "select(s, 1)",
        "string.sub('a', s)",
        "local x = s .. 1",
        "local x = s == copy",
        "local x = s < copy",
        "rawequal(s, copy)",
        "local x = keyed[copy]",
        "rawset(keyed, copy, 2)",
        "next(keyed, copy)",
        "next(holes)",
        "s:upper()",
        "s:reverse()",
        "s:sub(2)",
        "s:byte(1, -1)",
        "s:format()",
        "string.format('%q', s)",
        "string.format('%s', s)",
        "s:find('x', 1, true)",
        "s:find(copy, 1, true)",
        "string.find('a', s)",
        "s:match('x')",
        "s:match('%b x')",
        "string.match('a', set)",
        "pcall(string.match, 'a', '[' .. s)",
        "s:gmatch('x')()",
        "string.gsub('a', 'a', s)",
        "s:gsub('^ ', '')",
        "table.concat({ 1, 2 }, s)",
        "table.concat(list)",
        "table.unpack(list)",
        "table.maxn(list)",
        "table.sort(list)",
        "table.insert(list, 1, 0)",
        "table.remove(list, 1)",
        "table.remove(endless, 1)",
        "pcall(error, s)",
        "xpcall(error, error)",
        "print(s)"
      })
  void workOnLargeValuesIsCharged(String statement) {
    lua.load("s", LARGE_VALUES + "on('e', function() for i = 1, 300 do " + statement + " end end)");
    assertEquals(List.of(), lua.errors());
    game.fire();
    assertTrue(lua.errors().toString().startsWith("[s:6: stopped after 200000"), "" + lua.errors());
  }

  @Test
  void anEmptyRepeatIsNoWork() {
    assertEquals("", game.run("return (''):rep(1e18)"));
  }

  @Test
  void theBudgetEndsAtTheSameStepEveryTime() {
    lua.load(
        "s",
        """
        local n = 0
        on('spin', function() while true do n = n + 1 local t = { [{}] = n .. 'x' } end end)
        on('e', function() return { type = tostring(n) } end)""");
    lua.fire("spin", Map.of());
    assertEquals(List.of("22222"), game.fire());
  }

  @Test
  void compilingIsCharged() {
    lua.setBudget(1000);
    assertTrue(lua.load("short", "--" + "x".repeat(1000)));
    assertFalse(lua.load("long", "--" + "x".repeat(100_000)));
  }

  @Test
  void manyHeavyScriptsShareALimitAndALightOneGoesOn() {
    for (int i = 0; i < 60; i++) {
      lua.load("heavy" + i, "on('e', function() for i = 1, 199000 do end return {type='a'} end)");
    }
    lua.load("light", "on('e', function() return { type = 'light' } end)");
    List<String> answers = game.fire();
    assertEquals(52, answers.size());
    assertEquals("light", answers.get(51));
    assertEquals(9, lua.errors().size());
    assertTrue(lua.errors().get(0).message().endsWith("what all may spend on one event."));
  }

  @Test
  void aStopIsReportedEvenWhereAnErrorWas() {
    lua.load("s", "on('e', function() n = (n or 0) + 1 assert(n > 1) while true do end end)");
    game.fire();
    game.fire();
    assertTrue(lua.errors().toString().startsWith("[s:1: stopped"), lua.errors()::toString);
  }
}
