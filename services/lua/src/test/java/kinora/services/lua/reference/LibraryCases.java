package kinora.services.lua.reference;

import java.util.function.Supplier;

/** Makes calls of the library, each as the body of a function. */
final class LibraryCases {
  private static final String FUNCTIONS =
      """
      assert error getmetatable ipairs pairs pcall rawequal rawget rawlen rawset select \
      setmetatable tonumber tostring type unpack xpcall next string.byte string.char string.find \
      string.format string.gmatch string.gsub string.len string.lower string.match string.rep \
      string.reverse string.sub string.upper table.concat table.insert table.maxn table.pack \
      table.remove table.sort table.unpack math.abs math.ceil math.deg math.floor math.frexp \
      math.max math.min math.modf math.rad math.sqrt bit32.bnot bit32.bor bit32.band bit32.btest \
      bit32.bxor""";
  private static final String PATTERN_PARTS =
      """
      a a b c . . %a %d %s %w %p %l %u %x %c %g %A %S %W %. %% %z [ab] [^a] [a-c] [%a_] []] [^]] \
      [a-] [%]] [\200-\377] * * + - ? ? (.) (a*) (%w+) () ( ) ^ $ %b() %bab %f[%w] %f[^a] %1 %2""";

  private final Dice dice;

  LibraryCases(Dice dice) {
    this.dice = dice;
  }

  String numberToText() {
    return "local n = " + dice.number() + " return tostring(n), n .. '', tonumber(tostring(n))";
  }

  String textToNumber() {
    String parts = "0 1 1 7 9 25 00 . . e E e- e+ - + 0x 0x 0X f A p P- , d inf nan _ \t \240 308";
    String numeral = dice.several(0, 5, "", () -> dice.oneIn(12) ? " " : dice.word(parts));
    String text = Dice.quote(dice.oneIn(9) ? numeral + "1234567890".repeat(3) : numeral);
    return "local s = %s log(tonumber(s), tonumber(s, %s)) return s + 0"
        .formatted(text, dice.word("2 8 10 16 36"));
  }

  String format() {
    String kind = dice.word("d i u o x X c e E f f g g G a A s q " + (dice.oneIn(9) ? "y" : "d"));
    String directive =
        dice.several(0, dice.oneIn(20) ? 7 : 2, "", () -> dice.pick("-", "+", " ", "#", "0"))
            + dice.pick("", "", "1", "8", "12", "30", dice.oneIn(9) ? "100" : "99")
            + dice.pick("", "", ".", ".0", ".1", ".2", ".5", ".14", ".20", ".99");
    String argument =
        switch (kind) {
          case "c" -> String.valueOf(dice.between(0, 255));
          // C cuts a short string at a zero byte.
          case "s" -> dice.oneIn(2) ? dice.value().replace("\\000", "") : dice.number();
          case "q" -> dice.text();
          default -> dice.oneIn(20) ? dice.value() : dice.number();
        };
    boolean address = kind.equals("s") && argument.matches("[{ltop].*");
    return "return string.format('<%%%s%s>%%%%', %s)"
        .formatted(address ? "" : directive, kind, argument);
  }

  String pattern() {
    String parts = dice.oneIn(10) ? PATTERN_PARTS + " % [ [^ %f %b %0" : PATTERN_PARTS;
    String replacement =
        dice.word(
            "'x' '' '%0%0' '<%1>' '%2%1' '%%' '%' '%a' 7 log {a=1,b=false,c={}} string.upper");
    return "local s, p = %s, %s "
            .formatted(dice.text(), Dice.quote(dice.several(0, 5, "", () -> dice.word(parts))))
        + switch (dice.between(0, 4)) {
          case 0 -> "return s:find(p" + optional() + ")";
          case 1 -> "return s:find(p, " + dice.small() + ", true)";
          case 2 -> "return s:match(p" + optional() + ")";
          case 3 -> "for a, b in s:gmatch(p) do log(a, b) end";
          default -> "return s:gsub(p, " + replacement + optional() + ")";
        };
  }

  private String optional() {
    return dice.oneIn(2) ? "" : ", " + dice.small();
  }

  String string() {
    return "local s, t, i, j = %s, %s, %s, %s return "
            .formatted(dice.text(), dice.text(), dice.small(), dice.small())
        + dice.pick(
            "s:sub(i, j), s:sub(i)",
            "s:byte(i, j)",
            "s:byte(i)",
            "s:rep(i), s:rep(j, t)",
            "s:upper(), s:lower(), s:reverse(), s:len(), #s",
            "string.char(i * 20, j)",
            "s < t, s <= t, s == t, s .. i .. t");
  }

  String table() {
    int length = dice.between(0, dice.oneIn(4) ? 40 : 6);
    String items = dice.several(length, length, ",", () -> String.valueOf(dice.between(1, 9)));
    String build =
        dice.pick(
            "t = items",
            "for i = #items, 1, -1 do t[i] = items[i] end",
            "t.name = 1 for _, v in ipairs(items) do table.insert(t, 1, v) end",
            "for i = 2, #items, 2 do t[i] = items[i] end for i = 1, #items, 2 do t[i] = 0 end");
    Supplier<String> step =
        () ->
            dice.pick(
                "table.insert(t" + optional() + ", 5)",
                "log(table.remove(t" + optional() + "))",
                "log(table.concat(t, '-'" + optional() + optional() + "))",
                "log(table.unpack(t" + optional() + optional() + "))",
                "log(#t, table.maxn(t), select(" + dice.small() + ", table.unpack(t)))",
                "table.sort(t)",
                "table.sort(t, function(a, b) return a % 3 > b % 3 end)",
                "table.sort(t, function(a, b) return log(a) <= b end)");
    return "local items, t = {%s}, {} %s %s return t"
        .formatted(items, build, dice.several(1, 4, " ", step));
  }

  String exactMath() {
    return "local a, b = %s, %s return ".formatted(dice.number(), dice.number())
        + dice.pick(
            "a + b, a - b, a * b, a / b, a % b, -a",
            "math.fmod(a, b), math.modf(a)",
            "math.floor(a), math.ceil(a), math.abs(a), math.sqrt(a), math.frexp(a)",
            "math.deg(a), math.rad(a), math.max(a, b, 0/0), math.min(a, b), math.min(0/0, a)",
            "math.ldexp(a, " + dice.between(-1100, 1100) + ")");
  }

  /** Returns a case with one result, whose last bits depend on the C library. */
  String roundedMath() {
    String name = dice.word("sin cos tan asin acos atan sinh cosh tanh exp log log10 atan2 pow");
    return "return math.%s(%s, %s)"
        .formatted(name, dice.number(), name.equals("log") ? dice.word("nil 2 10") : dice.number());
  }

  String bits() {
    Supplier<String> bits =
        () ->
            dice.oneIn(3)
                ? dice.small()
                : dice.between(-70_000, 70_000) + " * " + dice.between(0, 200_000);
    String name = dice.word("band bor bxor btest bnot replace extract");
    String arguments =
        switch (name) {
          case "extract" -> bits.get() + ", " + dice.between(-1, 33) + optional();
          case "replace" ->
              bits.get() + ", " + bits.get() + ", " + dice.between(0, 33) + optional();
          default -> dice.several(0, 3, ", ", bits);
        };
    return "log(bit32.%s(%s, %s)) return bit32.%s(%s)"
        .formatted(
            dice.word("lshift rshift arshift lrotate rrotate"),
            bits.get(),
            dice.between(-40, 40),
            name,
            arguments);
  }

  /** Calls a function with arguments of any type. */
  String anyArguments() {
    String function = dice.word(FUNCTIONS);
    String call = function + "(" + dice.several(0, 4, ", ", dice::value) + ")";
    return "return " + call;
  }

  String operator() {
    String binary = dice.word("+ - * / % .. .. == ~= < <= > >= and or");
    return "local a, b = %s, %s ".formatted(dice.value(), dice.value())
        + dice.pick(
            "return a " + binary + " b",
            "return (function() return a " + binary + " b end)()",
            "local t = {a = a} g = b return t.a " + binary + " g",
            "return a .. 1 .. b .. 'x' .. a",
            "return " + dice.word("-a #a a^2 a[b] a.x a(b) a:len() a.x.y a.x() a:x(b)"),
            "a[b] = 1 return a[b]",
            "for i = a, 3, b do log(i) if not more() then break end end",
            "for k, v in a, b do log(k) if not more() then break end end");
  }
}
