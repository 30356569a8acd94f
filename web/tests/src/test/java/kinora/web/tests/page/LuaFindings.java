package kinora.web.tests.page;

import java.util.List;
import java.util.Map;
import kinora.engine.loop.Game;
import kinora.services.lua.Lua;
import kinora.services.lua.ScriptCommand;

/** What a script gets from all corners of Lua, which must be the same on a JVM. */
final class LuaFindings {
  private static final String SCRIPT =
      """
      local function all(...) local t = table.pack(...) for i = 1, t.n do t[i] = tostring(t[i]) end return table.concat(t, ",") end
      local function deep(n) return n < 190 and 1 + deep(n + 1) or n end
      local cases = {
        function() local keys = {} for k in pairs({ x = 1, y = 2, [3] = 3, size = 4, 5, [0.5] = 6 }) do keys[#keys + 1] = k end return table.unpack(keys) end,
        function() return 1 / 3, -0, 1e15, 1e100, 2 ^ 53, 5 % -3, -5.5 % 2, 1 / 0, 2 ^ 0.3, tonumber("0x1p-3"), tonumber("z", 36) end,
        function() return string.format("%5.2f %g %e %x %q %-5s|%05d", 2.675, 1e-5, 12345.678, 255, "a\\n", "é", -42) end,
        function() return math.sin(1e10), math.exp(0.7), math.log(7, 3), math.fmod(-7, 3), math.floor(-0.5), math.frexp(0.3) end,
        function() return math.random(), math.random(10), math.random(-560, 560) end,
        function() return ("a=1, b=22"):gsub("(%w+)=(%w+)", "%2=%1"), ("(a(b))"):find("%b()"), ("ab"):rep(3, "-"):upper():reverse() end,
        function() local t = {} for i = 1, 50 do t[i] = i * 37 % 11 end table.sort(t, function(a, b) return a > b end) return table.concat(t) end,
        function() return bit32.band(-1, 0xF0), bit32.rrotate(1, 1), bit32.extract(0xABCD, 4, 8) end,
        function() local o = setmetatable({}, { __index = function(_, k) return k .. "!" end, __add = function() return 7 end }) return o.a, o + 1 end,
        function() local f = {} for i = 3, 1, -1 do f[i] = function() i = i + 1 return i end end return f[1](), f[1](), f[3]() end,
        function() return pcall(error, { 1 }) == false, select(2, pcall(function() return nil + 1 end)) end,
        function() return deep(1) end,
      }
      on("go", function(ctx)
        local found = {}
        for i, case in ipairs(cases) do found[i] = { type = "case", x = i, y = ctx.at.y, text = all(pcall(case)) } end
        return found
      end)
      """;

  private LuaFindings() {}

  static List<String> all() {
    try (var game = Game.of(PageProbe::new).backend("software").headless(8, 6)) {
      Lua lua = game.host().service(Lua.class);
      lua.load("cases", SCRIPT);
      return lua.fire("go", Map.of("at", Map.of("y", 0.1)), ScriptCommand::toMap).stream()
          .map(each -> each.toString().replace('\n', ' '))
          .toList();
    }
  }
}
