package kinora.services.lua.internal.library;

import static java.util.Objects.requireNonNull;

import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaStringBuilder;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Reference;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** One call of {@code string.gsub}. */
final class Substitution {
  private final Arguments args;
  private final LuaString subject;
  private final PatternMatcher matcher;
  private final long most;
  private final Object replacement;
  private final LuaStringBuilder out;

  Substitution(Arguments args) {
    this.args = args;
    subject = args.text(1);
    matcher = new PatternMatcher(subject, args.text(2), args.meter);
    long limit = args.whole(4, Long.MAX_VALUE);
    most = limit < 0 ? Long.MAX_VALUE : limit;
    Object with = args.get(3) instanceof Reference r ? r : Types.toText(args.get(3), args.meter);
    if (with == null) {
      throw args.bad(3, "string/function/table expected");
    }
    replacement = with;
    out = new LuaStringBuilder(args.meter);
  }

  @Nullable Object[] run() {
    boolean anchored = matcher.startsWithAnchor();
    int count = 0;
    int copied = 0;
    for (int at = 0; at <= (anchored ? 0 : subject.length()) && count < most; ) {
      int end = matcher.matchAt(at, anchored);
      if (end != PatternMatcher.FAILED) {
        args.meter.charge(2);
        count++;
        out.add(subject, copied, at);
        replace(at, end);
        copied = end;
      }
      at = Math.max(end, at + 1);
    }
    out.add(subject, copied, subject.length());
    return ValueLists.of(out.build(), (double) count);
  }

  private void replace(int start, int end) {
    if (replacement instanceof LuaString template) {
      expand(template, start, end);
      return;
    }
    Captures captures = matcher.captures;
    Object value =
        replacement instanceof LuaTable
            ? args.machine.operations.index(replacement, captures.get(0, start, end), null)
            : ValueLists.first(args.machine.call(replacement, captures.all(start, end)));
    LuaString text = Types.toText(value, args.meter);
    if (text != null) {
      out.add(text);
    } else if (!Types.isTrue(value)) {
      out.add(subject, start, end);
    } else {
      throw LuaError.ofCaller("invalid replacement value (a " + Types.name(value) + ")");
    }
  }

  private void expand(LuaString template, int start, int end) {
    int i = 0;
    while (i < template.length()) {
      int c = template.at(i++);
      if (c == '%') {
        args.meter.charge(1);
        expandEscape(i < template.length() ? template.at(i++) : 0, start, end);
      } else {
        out.add(c);
      }
    }
  }

  private void expandEscape(int c, int start, int end) {
    if (c == '%') {
      out.add(c);
    } else if (c == '0') {
      out.add(subject, start, end);
    } else if (c >= '1' && c <= '9') {
      out.add(requireNonNull(Types.toText(matcher.captures.get(c - '1', start, end), args.meter)));
    } else {
      throw LuaError.ofCaller("invalid use of '%' in replacement string");
    }
  }
}
