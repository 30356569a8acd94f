package kinora.engine.shader.internal.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.text.GlslToken.Kind;
import org.jspecify.annotations.Nullable;

/** The macros that are defined, and their expansion. What one gives has the place of its use. */
final class Macros {
  private final Map<String, Macro> defined = new HashMap<>();
  private final Set<String> expanding = new HashSet<>();
  private int copied;

  /** The parameters give each one's position, and are null if it takes no brackets. */
  private record Macro(@Nullable Map<String, Integer> parameters, List<GlslToken> body) {}

  Macros() {
    predefine("GL_ES", "1");
    predefine("GL_FRAGMENT_PRECISION_HIGH", "1");
    predefine("GL_OES_standard_derivatives", "1");
    predefine("__VERSION__", "300");
    predefine("__FILE__", "0");
  }

  private void predefine(String name, String number) {
    GlslToken value = GlslToken.of(Kind.NUMBER, number, new SourcePlace(1, 1));
    defined.put(name, new Macro(null, List.of(value)));
  }

  boolean isDefined(String name) {
    return defined.containsKey(name) || name.equals("__LINE__");
  }

  void undefine(String name) {
    defined.remove(name);
  }

  void define(GlslToken name, List<GlslToken> rest) {
    Map<String, Integer> parameters = null;
    int at = 0;
    if (!rest.isEmpty() && rest.get(0).is("(") && !rest.get(0).spaced()) {
      parameters = new HashMap<>();
      at = rest.size() > 1 && rest.get(1).is(")") ? 1 : 0;
      while (!rest.get(at).is(")")) {
        if (at + 2 >= rest.size()
            || !rest.get(at + 1).isWord()
            || !(rest.get(at + 2).is(",") || rest.get(at + 2).is(")"))
            || parameters.put(rest.get(at + 1).text(), parameters.size()) != null) {
          throw name.place()
              .error("a macro's parameters must be different names, with commas, in brackets");
        }
        at += 2;
      }
      at++;
    }
    defined.put(name.text(), new Macro(parameters, rest.subList(at, rest.size())));
  }

  List<GlslToken> expand(List<GlslToken> tokens) {
    return expand(tokens, 0);
  }

  private List<GlslToken> expand(List<GlslToken> tokens, int depth) {
    Deque<GlslToken> input = new ArrayDeque<>(tokens);
    List<GlslToken> output = new ArrayList<>();
    for (GlslToken token = next(input); token != null; token = next(input)) {
      Macro macro = token.kind() == Kind.WORD ? defined.get(token.text()) : null;
      if (macro == null) {
        SourcePlace place = token.place();
        output.add(
            token.is("__LINE__") ? GlslToken.of(Kind.NUMBER, "" + place.line(), place) : token);
      } else if (macro.parameters == null) {
        push(token, substitute(token, macro, List.of(), depth), input);
      } else if (opensBracket(input)) {
        push(token, substitute(token, macro, arguments(token, input), depth), input);
      } else {
        output.add(token);
      }
    }
    return output;
  }

  /** Puts an expansion back to be read again, before an end that bears the macro's name. */
  private void push(GlslToken name, List<GlslToken> expansion, Deque<GlslToken> input) {
    expanding.add(name.text());
    input.push(GlslToken.of(Kind.END, name.text(), name.place()));
    for (int i = expansion.size() - 1; i >= 0; i--) {
      input.push(expansion.get(i));
    }
  }

  private @Nullable GlslToken next(Deque<GlslToken> input) {
    passEnds(input);
    GlslToken token = input.poll();
    return token != null && expanding.contains(token.text())
        ? GlslToken.of(Kind.SPENT_WORD, token.text(), token.place())
        : token;
  }

  private void passEnds(Deque<GlslToken> input) {
    while (!input.isEmpty() && input.element().kind() == Kind.END) {
      expanding.remove(input.pop().text());
    }
  }

  private boolean opensBracket(Deque<GlslToken> input) {
    passEnds(input);
    return !input.isEmpty() && input.element().is("(");
  }

  private List<List<GlslToken>> arguments(GlslToken name, Deque<GlslToken> input) {
    input.pop();
    List<List<GlslToken>> arguments = new ArrayList<>();
    List<GlslToken> argument = new ArrayList<>();
    int brackets = 0;
    for (GlslToken token = next(input); token != null; token = next(input)) {
      count(1, name);
      if (brackets == 0 && (token.is(",") || token.is(")"))) {
        arguments.add(argument);
        if (token.is(")")) {
          return arguments;
        }
        argument = new ArrayList<>();
      } else {
        brackets += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        argument.add(token);
      }
    }
    throw name.place().error("the bracket after the macro " + name.quoted() + " is never closed");
  }

  private List<GlslToken> substitute(
      GlslToken name, Macro macro, List<List<GlslToken>> arguments, int depth) {
    Map<String, Integer> parameters = macro.parameters == null ? Map.of() : macro.parameters;
    boolean none = parameters.isEmpty() && arguments.size() == 1 && arguments.get(0).isEmpty();
    if (!none && arguments.size() != parameters.size()) {
      throw name.place()
          .error(
              "the macro %s takes %d arguments, but is given %d"
                  .formatted(name.quoted(), parameters.size(), arguments.size()));
    } else if (depth == ShaderLimits.WRITTEN_NESTING) {
      throw name.place().error("macros nest more than " + depth + " deep");
    }
    List<GlslToken> body = macro.body;
    List<GlslToken> result = new ArrayList<>();
    Map<Integer, List<GlslToken>> expanded = new HashMap<>();
    int leftOperand = 0;
    count(1 + body.size(), name);
    for (int i = 0; i < body.size(); i++) {
      if (body.get(i).is("##")) {
        continue;
      }
      boolean joins = i > 0 && body.get(i - 1).is("##");
      Integer position = parameters.get(body.get(i).text());
      List<GlslToken> part;
      if (position == null) {
        part = List.of(body.get(i).at(name.place()));
      } else {
        boolean raw = joins || (i + 1 < body.size() && body.get(i + 1).is("##"));
        if (!raw && !expanded.containsKey(position)) {
          expanded.put(position, expand(arguments.get(position), depth + 1));
        }
        List<GlslToken> written = arguments.get(position);
        part = raw ? written : expanded.getOrDefault(position, written);
        count(part.size(), name);
      }
      leftOperand = joins ? leftOperand : result.size();
      if (result.size() > leftOperand && !part.isEmpty()) {
        result.add(paste(result.remove(result.size() - 1), part.get(0), name));
        part = part.subList(1, part.size());
      }
      result.addAll(part);
    }
    return result;
  }

  private GlslToken paste(GlslToken left, GlslToken right, GlslToken name) {
    String text = left.text() + right.text();
    count(text.length() / 8, name);
    boolean readable = text.length() <= ShaderLimits.NAME_CHARACTERS && !text.startsWith("/*");
    GlslToken token = new GlslLexer(readable ? text : "").next();
    if (token.kind() == Kind.END || !token.is(text)) {
      throw name.place()
          .error("## cannot join " + left.quoted() + " and " + right.quoted() + " into one token");
    }
    return token.at(name.place());
  }

  private void count(int tokens, GlslToken name) {
    copied += tokens;
    if (copied > ShaderLimits.MACRO_TOKENS) {
      throw name.place()
          .error("the macros here grow to more than " + ShaderLimits.MACRO_TOKENS + " tokens");
    }
  }
}
