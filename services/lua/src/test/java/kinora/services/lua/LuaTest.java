package kinora.services.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LuaTest {
  @TempDir Path folder;
  private Headless<Walker> game;
  private Lua lua;

  /** Walks as far as its mods say. */
  private static final class Walker implements World {
    private final Lua lua;
    double x;

    Walker(Host host) {
      lua = host.service(Lua.class);
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(8, 8);
    }

    @Override
    public void update(double dt, Input input) {}

    @Override
    public void afterSteps() {
      lua.fire("frame", Map.of("x", x), command -> command.number("by")).forEach(by -> x += by);
    }

    @Override
    public Node root() {
      return Node.group();
    }
  }

  @BeforeEach
  void start() {
    game = Game.of(Walker::new).assets(folder).seed(7).headless(8, 8);
    lua = game.host().service(Lua.class);
  }

  @AfterEach
  void close() {
    game.close();
  }

  private static String hook(String body) {
    return "on('frame', function(ctx)\n" + body + "\nend)";
  }

  private static String walk(int by) {
    return hook("return { type = 'walk', by = " + by + " }");
  }

  private String evaluate(String expression) {
    lua.load(
        "e",
        "local function all(...) local t = table.pack(...) for i = 1, t.n do t[i] = tostring(t[i])"
            + " end return table.concat(t, ',') end on('e', function(ctx) return { type = all("
            + expression
            + ") } end)");
    List<ScriptCommand> commands = lua.fire("e", Map.of("name", "é😀", "key", Key.SPACE));
    assertEquals(List.of(), lua.errors());
    return commands.get(0).type();
  }

  @Test
  void aModSavedOnWindowsChangesTheGame() throws IOException {
    Files.createDirectory(folder.resolve("mods"));
    String source = hook("if ctx.x < 6 then return {{ type='a', by=1 }, { type='a', by=2 }} end");
    Files.writeString(folder.resolve("mods/walk.lua"), "\uFEFF" + source.replace("\n", "\r\n"));
    lua.loadAll("mods");
    game.frames(5);
    assertEquals(6, game.world().x);
  }

  @Test
  void aModThatCannotBeReadIsAnErrorAndTheOthersLoad() throws IOException {
    Path mods = Files.createDirectory(folder.resolve("mods"));
    Files.writeString(mods.resolve("a.lua"), "-- café\n" + walk(100), ISO_8859_1);
    Files.write(mods.resolve("._b.lua"), new byte[] {0, 5, 22, 7, -1});
    Files.writeString(mods.resolve("b.LUA"), walk(1));
    lua.loadAll("mods");
    game.frames(2);
    assertEquals(2, game.world().x);
    assertEquals(List.of("mods/a.lua"), lua.errors().stream().map(ScriptError::script).toList());
    assertTrue(lua.errors().get(0).message().contains("UTF-8"), lua.errors()::toString);
  }

  @Test
  void aCommandsFieldsAreReadByKind() {
    lua.load("a", "on('e', function() return { type = 'a', on = true, n = 2 } end)");
    ScriptCommand command = lua.fire("e", Map.of()).get(0);
    assertTrue(command.bool("on"));
    assertTrue(command.bool("absent", true));
    assertEquals(2, command.integer("n", 0, 2));
    assertThrows(IllegalArgumentException.class, () -> command.integer("n", 0, 1));
    assertThrows(IllegalArgumentException.class, () -> command.bool("n", false));
    assertThrows(IllegalArgumentException.class, () -> command.bool("absent"));
  }

  @Test
  void aChangedFileReloadsAndABadOneKeepsTheLastGoodScript() throws IOException {
    Path file = Files.writeString(folder.resolve("a.lua"), walk(1));
    lua.load("a.lua");
    Reloader reloader = AssetLibrary.of(game.host().assets()).reloader();
    for (String source : List.of(walk(10), "\n\nif then", walk(1000) + "\nerror('late')")) {
      Files.writeString(file, source);
      reloader.poll();
      reloader.poll().forEach(Reloader.Swap::apply);
      game.frames(1);
    }
    assertEquals(30, game.world().x);
    assertEquals(List.of(new ScriptError("a.lua", 4, "late")), lua.errors());
    assertFalse(lua.load("a.lua", "\n\nif then"));
    assertEquals(3, lua.errors().get(0).line());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "while true do pcall(error) end",
        "xpcall(error, function() while true do end end) return { type = 'a', by = 5 }",
        "xpcall(function() error() end, function() while true do end end)",
        "local function f() return f() end f()",
        "local function f() f() end f()",
        "local function f() pcall(f) pcall(f) end f()",
        "local t = setmetatable({}, { __index = function(t, k) return t[k] end }) return t.x",
        "local t = {} setmetatable(t, { __call = pcall }) while true do t() end",
        "local s = 'x' while true do s = s .. s end",
        "return ('x'):rep(2e9)",
        "return ('a'):rep(60):find(('a*'):rep(30) .. 'b')",
        "return table.unpack({}, 1, 1e9)",
        "local t = {} for i = 1, 1e9 do table.insert(t, 1, i) end",
        "local t = {} for i = 1, 15 do t = { t, t, t, t } end return { type = 'a', t = t }"
      })
  void aRunawayIsStoppedOnceAndTheGameGoesOn(String body) {
    lua.load("bad.lua", hook(body));
    lua.load("good.lua", walk(1));
    game.frames(3);
    assertEquals(3, game.world().x);
    assertEquals(1, lua.errors().size());
    assertTrue(lua.errors().toString().startsWith("[bad.lua:2: stopped"), lua.errors()::toString);
  }

  @Test
  void aRunawayAtTheTopLevelDoesNotLoad() {
    assertFalse(lua.load("a", walk(1) + " repeat until false"));
    assertEquals(List.of(), lua.scripts());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ctx.x = 1                            | the context is read-only
          rawset(ctx, 'y', 1)                  | the context is read-only
          table.insert(ctx, 1)                 | the context is read-only
          setmetatable(ctx, {})                | the context is read-only
          return ctx.no.such                   | attempt to index
          return 5                             | a hook must return tables
          return { type = 'a' }                | a command's 'by' must be a number, but is missing
          return { type = 'a', by = 0/0 }      | a command's 'by' cannot be nan
          local t = {type='a'} t.t = t return t | a command's 't' holds itself
          on('frame', function() end)          | on() works only while
          """)
  void faultsGiveFileAndLineOnce(String body, String message) {
    lua.load("mod.lua", hook(body));
    game.frames(3);
    assertEquals(0, game.world().x);
    assertEquals(1, lua.errors().size());
    assertTrue(lua.errors().toString().contains("mod.lua:2: " + message), lua.errors()::toString);
  }

  @Test
  void nothingOutsideIsInReachAndScriptsShareNothing() {
    lua.load("other", "shared = 1 string.upper = nil math.pi = 3 getmetatable('').__index = 1");
    String names = "io,os,debug,package,require,load,loadfile,dofile,luajava,coroutine,string.dump";
    assertEquals("nil,".repeat(12) + "nil", evaluate(names + ",shared,collectgarbage"));
    assertEquals("A,B,true", evaluate("('a'):upper(), string.upper('b'), math.pi > 3"));
  }

  @Test
  void randomNumbersFollowTheSeed() {
    assertEquals(evaluate("math.random(1e9)"), evaluate("math.random(1e9)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ctx.name .. ctx.key, #ctx.name                   | é😀space,6
          ('%.2f/%5.1f/%-3s/%03d/%g%%'):format(1/3,2,'a',7,1.5) | 0.33/  2.0/a  /007/1.5%
          ('%g %g %+06.1f'):format(100, 1e10, 2)           | 100 1e+10 +002.0
          ('ab'):rep(3, '-')                               | ab-ab-ab
          ('a.b'):find('.', 1, true)                       | 2,2
          ('key = 12'):find('(%a+)%s*=%s*(%d+)')           | 1,8,key,12
          ('  hi  '):match('^%s*(.-)%s*$')                 | hi
          ('abc'):match('()b()')                           | 2,3
          ('abc'):match('^b', 2)                           | b
          ('f(a(b)c)d'):match('%b()')                      | (a(b)c)
          ('a-]b'):match('[]-]+')                          | -]
          ('THE (quick) fox'):gsub('%f[%a]%a+', '<%0>')    | <THE> (<quick>) <fox>,3
          ('abc'):gsub('%w', { a = 1, b = false })         | 1bc,3
          ('abc'):gsub('', '-')                            | -a-b-c-,4
          ('aa bc'):gsub('(%a)%1', string.upper)           | A bc,1
          ('a=1, b=2'):gmatch('(%w+)=([^,]+)')()           | a,1
          pcall(function() error('x') end)                 | false,e:1: x
          2^10, math.log(1000, 10), math.floor(-0.5)       | 1024,3,-1
          """)
  void theLibraryBehavesAsLuasDoes(String expression, String expected) {
    assertEquals(expected, evaluate(expression));
  }
}
