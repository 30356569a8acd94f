package kinora.services.lua.internal.library;

import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.value.Decimals;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaStringBuilder;
import kinora.services.lua.internal.value.Numerals;

/** One call of {@code string.format}: it reads the template, and checks each argument. */
final class Format {
  private static final String FLAGS = "-+ #0";
  private static final int DIRECTIVE_COST = 8;

  private final Arguments args;
  private final LuaString template;
  private final LuaStringBuilder out;
  private int position;
  private int argument = 1;

  Format(Arguments args) {
    this.args = args;
    template = args.text(1);
    out = new LuaStringBuilder(args.meter);
  }

  LuaString text() {
    while (position < template.length()) {
      int c = template.at(position++);
      if (c != '%' || skip('%')) {
        out.add(c);
      } else {
        args.meter.charge(DIRECTIVE_COST);
        argument++;
        args.check(argument <= args.count(), argument, "no value");
        convert(directive());
      }
    }
    return out.build();
  }

  private int peek() {
    return position < template.length() ? template.at(position) : 0;
  }

  private boolean skip(char expected) {
    boolean there = peek() == expected;
    position += there ? 1 : 0;
    return there;
  }

  private Directive directive() {
    var flags = new StringBuilder();
    while (FLAGS.indexOf(peek()) >= 0) {
      if (flags.append((char) template.at(position++)).length() > FLAGS.length()) {
        throw LuaError.ofCaller("invalid format (repeated flags)");
      }
    }
    int width = twoDigits();
    int precision = skip('.') ? twoDigits() : Directive.UNSET;
    char kind = (char) peek();
    position++;
    if (Numerals.digit(kind, 10) >= 0) {
      throw LuaError.ofCaller("invalid format (width or precision too long)");
    }
    return new Directive(flags.toString(), width, precision, kind);
  }

  private int twoDigits() {
    int value = 0;
    for (int i = 0; i < 2 && Numerals.digit(peek(), 10) >= 0; i++) {
      value = 10 * value + template.at(position++) - '0';
    }
    return value;
  }

  private void convert(Directive directive) {
    switch (directive.kind()) {
      case 'c' -> out.add(directive.pad(String.valueOf((char) (args.whole(argument) & 0xFF))));
      case 'd', 'i' -> out.add(directive.signed(signed()));
      case 'o', 'u', 'x', 'X' -> out.add(directive.unsigned(unsigned()));
      case 'a', 'A', 'e', 'E', 'f', 'g', 'G' -> {
        double number = args.number(argument);
        args.meter.charge(Decimals.cost(number) + Math.max(0, directive.precision()));
        out.add(directive.floating(number));
      }
      case 'q' -> quote(args.text(argument));
      case 's' -> string(directive);
      default -> {
        String shown = directive.kind() == 0 ? "" : String.valueOf(directive.kind());
        throw LuaError.ofCaller("invalid option '%" + shown + "' to 'format'");
      }
    }
  }

  private long signed() {
    double number = args.number(argument);
    args.check(number >= -0x1p63 && number < 0x1p63, argument, "not a number in proper range");
    return (long) number;
  }

  private long unsigned() {
    double number = args.number(argument);
    args.check(
        number > -1 && number < 0x1p64, argument, "not a non-negative number in proper range");
    return number < 0x1p63 ? (long) number : (long) (number - 0x1p64);
  }

  private void string(Directive directive) {
    if (!(args.machine.operations.describe(args.get(argument)) instanceof LuaString text)) {
      throw LuaError.ofCaller("'__tostring' must return a string");
    }
    int length = text.length();
    length = directive.precision() < 0 ? length : Math.min(length, directive.precision());
    String padding = " ".repeat(Math.max(0, directive.width() - length));
    out.add(directive.has('-') ? "" : padding);
    out.add(text, 0, length);
    out.add(directive.has('-') ? padding : "");
  }

  private void quote(LuaString text) {
    args.meter.charge(text.length() / 2);
    out.add('"');
    for (int i = 0; i < text.length(); i++) {
      int c = text.at(i);
      if (c == '"' || c == '\\' || c == '\n') {
        out.add('\\');
        out.add(c);
      } else if (c < ' ' || c == 127) {
        boolean beforeDigit = i + 1 < text.length() && Numerals.digit(text.at(i + 1), 10) >= 0;
        String digits = Integer.toString(c);
        out.add("\\" + (beforeDigit ? "0".repeat(3 - digits.length()) : "") + digits);
      } else {
        out.add(c);
      }
    }
    out.add('"');
  }
}
