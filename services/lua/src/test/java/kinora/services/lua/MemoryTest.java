package kinora.services.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What scripts keep is limited by a count, and what they drop is not counted. */
class MemoryTest {
  private static final String STEADY = "on('e', function() return { type = 'steady' } end)";

  private final EmptyGame game = new EmptyGame();
  private final Lua lua = game.lua;

  @AfterEach
  void close() {
    game.close();
  }

  private static int eventsUntilError(Lua lua, int most) {
    Map<String, Object> context = Map.of("text", "x".repeat(2000));
    int events = 0;
    for (; events < most && lua.errors().isEmpty(); events++) {
      lua.fire("e", context);
    }
    return events;
  }

  private static String hook(String body) {
    return "local t, n, last = {}, 0\non('e', function(ctx) for i = 1, 100 do n = n + 1 "
        + body
        + " end end)";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t[n] = n",
        "t[-n] = true",
        "t['k' .. n] = true",
        "last = { last }",
        "last = setmetatable({}, { __index = last })",
        "local before = last last = function() return before end",
        "last = table.pack(last)",
        "if i == 1 then t[#t + 1] = ctx end",
        "if i == 1 then t[#t + 1] = ctx.text:rep(2):gmatch('.') end",
        "if i == 1 then t[#t + 1] = select(2, pcall(error, ctx.text)) end",
        "string[n] = n",
        "getmetatable('')[n] = n",
        "setmetatable(t, { __mode = 'kv' })['k' .. n] = 'v'",
        "local key = {} setmetatable(t, { __mode = 'k' })[last or print] = key last = key"
      })
  void aLeakIsStoppedAndTheOthersGoOn(String body) {
    lua.setMemoryLimit(1 << 20);
    lua.load("leak", hook(body));
    lua.load("steady", STEADY);
    assertTrue(eventsUntilError(lua, 1000) < 1000);
    assertEquals(List.of("steady"), game.fire());
    assertEquals(1, lua.errors().size());
    assertTrue(lua.errors().toString().matches("\\[leak:2: stopped .* memory, .*"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t[i] = { n, 'k' .. n, function() return n end }",
        "t[n] = { n } t[n - 50] = nil",
        "t['k' .. n] = n t['k' .. n - 50] = nil",
        "local key = { n } t[key] = 1 t[key] = nil",
        "table.insert(t, { n }) if #t > 9 then table.remove(t, 1) end",
        "local a = {} a.self = a",
        "last = ctx",
        "pcall(function() local big = ctx.text:upper() last = function() return n end error() end)",
        "local key = {} setmetatable(t, { __mode = 'k' })[key] = { key }",
        "setmetatable(t, { __mode = 'v' })[n] = {}"
      })
  void garbageIsNotHeldAgainstAScript(String body) {
    lua.setMemoryLimit(1 << 20);
    lua.load("s", hook(body));
    eventsUntilError(lua, 600);
    assertEquals(List.of(), lua.errors());
  }

  @Test
  void aWeakTableKeepsWhatIsStillInUse() {
    lua.setMemoryLimit(1 << 20);
    String code =
        """
        local key, byKey, byValue = {}, setmetatable({}, {__mode = 'k'}), setmetatable({}, {__mode = 'v'})
        local function fill() byKey[key] = { 'kept' } byKey[{}] = 1 byValue[1] = key byValue[2] = {} end
        fill()
        for i = 1, 2e4 do local garbage = {} end
        return byKey[key][1], next(byKey, key), byValue[1] == key, byValue[2]""";
    assertEquals("kept,nil,true,nil", game.run(code));
  }

  @Test
  void aStringIsCountedOnceHoweverOftenItIsKept() {
    lua.setMemoryLimit(1 << 20);
    String code = "local s, t = ('x'):rep(1e5), {} for i = 1, 2e4 do t[i % 999] = { s } end";
    assertEquals("", game.run(code));
  }

  @Test
  void theScriptThatKeepsMostIsStoppedAndCanBeLoadedAgain() {
    lua.setMemoryLimit(1 << 20);
    String hoard = "data = ('x'):rep(8e5) on('e', function() return { type = 'hoard' } end)";
    lua.load("hoard", hoard);
    assertTrue(lua.load("hoard", hoard), "a script does not compete with its own last version");
    assertTrue(lua.load("small", "data = ('x'):rep(5e5) " + STEADY));
    assertEquals(List.of("hoard"), lua.errors().stream().map(ScriptError::script).toList());
    assertEquals(List.of("steady"), game.fire());
    lua.unload("small");
    assertTrue(lua.load("hoard", hoard));
    assertEquals(List.of("hoard"), game.fire());
  }

  @Test
  void theDefaultLimitIsReachedAtTheSameEventEveryTime() {
    lua.load("s", hook("t[n] = { x = i, y = n }"));
    assertEquals(2993, eventsUntilError(lua, 10_000));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local s = ('x'):rep(2e9)",
        "local s = 'x' while true do s = s .. s end",
        "local s = ('x'):rep(5e4) s:gsub('.', s)",
        "local s = ('x'):rep(5e4) local t = {} for i = 1, 999 do t[i] = s end table.concat(t)",
        "local function f(...) f(1, ...) end f(table.unpack({}, 1, 2e4))",
        "local t = {} for i = 1, 15 do t = { t, t, t, t } end return { type = 'a', t = t }",
        "while true do pcall(function() t = { t } end) end"
      })
  void oneCallCannotFillTheHeapWhateverItsBudget(String body) {
    lua.setMemoryLimit(1 << 20);
    lua.setBudget(Integer.MAX_VALUE);
    lua.load("s", "on('e', function() " + body + " end)");
    game.fire();
    assertTrue(lua.errors().toString().contains("of memory"), lua.errors()::toString);
  }
}
