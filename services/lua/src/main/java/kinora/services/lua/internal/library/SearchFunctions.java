package kinora.services.lua.internal.library;

import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.Builtin;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** The four {@code string} functions that take a pattern. */
final class SearchFunctions {
  private static final String SPECIAL = "^$*+?.([%-";

  private SearchFunctions() {}

  static void install(Library string) {
    string.define("find", args -> search(args, true));
    string.define("match", args -> search(args, false));
    string.define("gmatch", SearchFunctions::matchEach);
    string.define("gsub", args -> new Substitution(args).run());
  }

  private static @Nullable Object[] search(Arguments args, boolean wantsPlace) {
    LuaString subject = args.text(1);
    LuaString pattern = args.text(2);
    long from = Math.max(1, StringFunctions.fromStart(args.whole(3, 1), subject)) - 1;
    if (from > subject.length()) {
      return ValueLists.of(null);
    } else if (wantsPlace && (Types.isTrue(args.get(4)) || isPlain(pattern, args.meter))) {
      return findPlain(subject, pattern, (int) from, args.meter);
    }
    var matcher = new PatternMatcher(subject, pattern, args.meter);
    boolean anchored = matcher.startsWithAnchor();
    for (int start = (int) from; start <= (anchored ? from : subject.length()); start++) {
      int end = matcher.matchAt(start, anchored);
      if (end != PatternMatcher.FAILED) {
        return wantsPlace ? place(start, end, matcher.captures) : matcher.captures.all(start, end);
      }
    }
    return ValueLists.of(null);
  }

  private static @Nullable Object[] place(int start, int end, Captures captures) {
    @Nullable Object[] rest = captures.count() == 0 ? ValueLists.NONE : captures.all(start, end);
    return ValueLists.prepend(start + 1.0, ValueLists.prepend((double) end, rest));
  }

  private static boolean isPlain(LuaString pattern, Meter meter) {
    meter.charge(pattern.length() / 4);
    for (int i = 0; i < pattern.length(); i++) {
      if (SPECIAL.indexOf(pattern.at(i)) >= 0) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Object[] findPlain(
      LuaString subject, LuaString wanted, int from, Meter meter) {
    for (int start = from; start <= subject.length() - wanted.length(); start++) {
      int common = subject.commonLength(start, wanted, 0, wanted.length());
      meter.chargeBytes((long) common + (start % 4 == 0 ? Meter.BYTES_PER_INSTRUCTION : 0));
      if (common == wanted.length()) {
        return ValueLists.of(start + 1.0, (double) (start + common));
      }
    }
    return ValueLists.of(null);
  }

  private static @Nullable Object[] matchEach(Arguments args) {
    LuaString subject = args.text(1);
    LuaString pattern = args.text(2);
    var iterator =
        new Builtin.Body() {
          private int from;

          @Override
          public @Nullable Object[] call(Arguments step) {
            var matcher = new PatternMatcher(subject, pattern, step.meter);
            for (int start = from; start <= subject.length(); start++) {
              int end = matcher.matchAt(start, false);
              if (end != PatternMatcher.FAILED) {
                from = Math.max(end, start + 1);
                return matcher.captures.all(start, end);
              }
            }
            return ValueLists.NONE;
          }
        };
    return ValueLists.of(new Builtin(args.meter, "?", iterator, subject, pattern));
  }
}
