package kinora.engine.shader.internal.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.text.GlslToken.Kind;

/** Carries out the lines that start with {@code #}. */
final class Preprocessor {
  private static final int LAST_LINE = 1_000_000;
  private static final int LONGEST_ERROR = 300;

  private final GlslLexer lexer;
  private final Macros macros = new Macros();
  private final Deque<Conditional> open = new ArrayDeque<>();
  private final List<GlslToken> output = new ArrayList<>();

  /** The tokens since the macros last changed. */
  private final List<GlslToken> unexpanded = new ArrayList<>();

  private GlslToken next;

  private static final class Conditional {
    final SourcePlace place;
    boolean active;
    boolean decided;
    boolean sawElse;

    Conditional(SourcePlace place) {
      this.place = place;
    }
  }

  private Preprocessor(String source) {
    lexer = new GlslLexer(source);
    next = lexer.next();
  }

  /** Returns a source's tokens, the last of which is an end. */
  static List<GlslToken> tokens(String source) {
    int most = ShaderLimits.SOURCE_CHARACTERS;
    if (source.length() > most) {
      int line = 1 + (int) source.chars().limit(most).filter(c -> c == '\n').count();
      throw new SourcePlace(line, most - source.lastIndexOf('\n', most - 1))
          .error("a shader may have " + most + " characters, but this has " + source.length());
    }
    return new Preprocessor(source).run();
  }

  private List<GlslToken> run() {
    while (next.kind() != Kind.END) {
      GlslToken token = take();
      if (token.startsLine() && token.is("#")) {
        List<GlslToken> line = new ArrayList<>();
        while (!next.startsLine()) {
          line.add(take());
        }
        if (!line.isEmpty()) {
          directive(line.get(0), line.subList(1, line.size()));
        }
      } else if (isActive()) {
        unexpanded.add(token);
      }
    }
    if (!open.isEmpty()) {
      throw open.element().place.error("this #if has no #endif");
    }
    expand();
    output.add(next);
    return output;
  }

  private void directive(GlslToken name, List<GlslToken> rest) {
    switch (name.text()) {
      case "if", "ifdef", "ifndef" -> {
        var conditional = new Conditional(name.place());
        conditional.decided = !isActive();
        open.push(conditional);
        choose(conditional, name, rest);
      }
      case "elif", "else", "endif" -> {
        Conditional conditional = open.peek();
        if (conditional == null || (conditional.sawElse && !name.is("endif"))) {
          throw name.place().error("this #" + name.text() + " has no #if to go with");
        } else if (name.is("endif")) {
          open.pop();
        } else {
          conditional.sawElse = name.is("else");
          choose(conditional, name, rest);
        }
      }
      default -> {
        if (isActive()) {
          obey(name, rest);
        }
      }
    }
  }

  private void obey(GlslToken name, List<GlslToken> rest) {
    switch (name.text()) {
      case "define" -> {
        expand();
        macros.define(macroName(name, rest), rest.subList(1, rest.size()));
      }
      case "undef" -> {
        expand();
        macros.undefine(macroName(name, rest).text());
      }
      case "line" -> renumber(name, macros.expand(rest));
      case "error" -> {
        String words = rest.stream().map(GlslToken::text).collect(Collectors.joining(" "));
        throw name.place()
            .error("#error " + words.substring(0, Math.min(words.length(), LONGEST_ERROR)));
      }
      case "include" ->
          throw name.place().error("a shader is one text; put the file in place of this #include");
      case "version", "extension", "pragma" -> {}
      default -> throw name.place().error(name.quoted() + " is not a directive");
    }
  }

  private void choose(Conditional conditional, GlslToken name, List<GlslToken> rest) {
    conditional.active =
        !conditional.decided
            && switch (name.text()) {
              case "else" -> true;
              case "ifdef" -> macros.isDefined(macroName(name, rest).text());
              case "ifndef" -> !macros.isDefined(macroName(name, rest).text());
              default -> DirectiveCondition.value(name, rest, macros) != 0;
            };
    conditional.decided |= conditional.active;
  }

  private void renumber(GlslToken name, List<GlslToken> rest) {
    int line = DirectiveCondition.value(name, rest.subList(0, Math.min(1, rest.size())), macros);
    if (line < 0 || line > LAST_LINE) {
      throw name.place().error("#line takes a number from 0 to " + LAST_LINE);
    }
    // The source may end on this very line, and old shaders give 0 for the first.
    int following = Math.min(name.place().line() + 1, next.place().line());
    int change = Math.max(1, line) - following;
    lexer.renumber(change);
    var place = new SourcePlace(next.place().line() + change, next.place().column());
    next = new GlslToken(next.kind(), next.text(), place, true, true);
  }

  private static GlslToken macroName(GlslToken directive, List<GlslToken> rest) {
    if (rest.isEmpty() || !rest.get(0).isWord()) {
      throw directive.place().error("#" + directive.text() + " needs the name of a macro");
    }
    return rest.get(0);
  }

  private void expand() {
    output.addAll(macros.expand(unexpanded));
    unexpanded.clear();
  }

  private boolean isActive() {
    return open.isEmpty() || open.element().active;
  }

  private GlslToken take() {
    GlslToken token = next;
    int most = ShaderLimits.NAME_CHARACTERS;
    if (token.text().length() > most) {
      throw token.place().error("a name or a number may have " + most + " characters");
    }
    next = lexer.next();
    return token;
  }
}
