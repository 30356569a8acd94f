package kinora.engine.shader.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.text.Stmt.Declarator;
import kinora.engine.shader.internal.text.Stmt.Declare;
import kinora.engine.shader.internal.text.Stmt.Parameter;
import kinora.engine.shader.internal.text.Stmt.Qualifier;
import kinora.engine.shader.internal.text.Stmt.TypeName;
import org.jspecify.annotations.Nullable;

/** Reads a shader's declarations and statements. */
public final class GlslParser {
  /** The qualifiers. Those of a stage's inputs and outputs leave a plain global variable. */
  private static final Set<String> QUALIFIERS =
      words(
          "const uniform out inout in varying attribute highp mediump lowp flat smooth centroid"
              + " noperspective invariant layout");

  private static final Set<String> KEYWORDS =
      words(
          "if else for while do switch case default break continue return discard struct precision"
              + " true false");

  private final TokenInput input;
  private final ExprParser expressions;

  private GlslParser(String source) {
    input = new TokenInput(Preprocessor.tokens(source));
    expressions = new ExprParser(input);
  }

  /** Returns a source's declarations and functions. The block's place is the source's end. */
  public static Stmt.Block parse(String source) {
    var parser = new GlslParser(source);
    List<Stmt> statements = new ArrayList<>();
    while (!parser.input.isAtEnd()) {
      if (!parser.input.accept(";")) {
        statements.add(parser.declaration());
      }
    }
    return new Stmt.Block(parser.input.place(), statements);
  }

  static boolean isName(GlslToken token) {
    return token.isWord() && !KEYWORDS.contains(token.text()) && !QUALIFIERS.contains(token.text());
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }

  private Stmt declaration() {
    SourcePlace place = input.place();
    if (input.accept("precision")) {
      qualifier();
      name("a type");
      input.expect(";");
      return new Stmt.Block(place, List.of());
    }
    Qualifier qualifier = qualifier();
    if (input.accept(";")) {
      return new Stmt.Block(place, List.of());
    } else if (qualifier == Qualifier.UNIFORM && input.peek(1).is("{")) {
      return uniformBlock();
    }
    TypeName type = type();
    return input.peek(1).is("(") ? function(type) : variables(place, qualifier, type);
  }

  /** Reads a block as a uniform struct if it has a name, and otherwise as uniforms. */
  private Stmt uniformBlock() {
    SourcePlace place = input.place();
    String name = name("the block's name");
    List<Declare> fields = fields();
    if (!input.accept(";")) {
      return variables(place, Qualifier.UNIFORM, new TypeName(place, name, fields, List.of()));
    }
    List<Stmt> uniforms = new ArrayList<>();
    for (Declare field : fields) {
      uniforms.add(new Declare(field.place(), Qualifier.UNIFORM, field.type(), field.names()));
    }
    return new Stmt.Block(place, uniforms);
  }

  private Declare variables(SourcePlace place, Qualifier qualifier, TypeName type) {
    List<Declarator> names = new ArrayList<>();
    if (!input.sees(";")) {
      do {
        SourcePlace at = input.place();
        String name = name("a name");
        List<Expr> lengths = expressions.lengths();
        names.add(
            new Declarator(at, name, lengths, input.accept("=") ? expressions.assignment() : null));
      } while (input.accept(","));
    }
    input.expect(";");
    return new Declare(place, qualifier, type, names);
  }

  private Stmt function(TypeName result) {
    SourcePlace place = input.place();
    String name = name("a function's name");
    input.expect("(");
    List<Parameter> parameters = new ArrayList<>();
    if (!input.accept("void") && !input.sees(")")) {
      do {
        Qualifier qualifier = qualifier();
        TypeName type = type();
        SourcePlace at = input.place();
        String own = isName(input.peek(0)) ? input.take().text() : "";
        parameters.add(
            new Parameter(qualifier, type, new Declarator(at, own, expressions.lengths(), null)));
      } while (input.accept(","));
    }
    input.expect(")");
    return new Stmt.Function(place, result, name, parameters, input.accept(";") ? null : block());
  }

  private Qualifier qualifier() {
    Qualifier qualifier = Qualifier.NONE;
    boolean in = false;
    while (QUALIFIERS.contains(input.peek(0).text())) {
      switch (input.take().text()) {
        case "const" -> qualifier = Qualifier.CONST;
        case "uniform" -> qualifier = Qualifier.UNIFORM;
        case "out" -> qualifier = Qualifier.OUT;
        case "inout" -> qualifier = Qualifier.INOUT;
        case "in" -> in = true;
        case "layout" -> {
          input.expect("(");
          expressions.expression();
          input.expect(")");
        }
        default -> {}
      }
    }
    return in && qualifier == Qualifier.OUT ? Qualifier.INOUT : qualifier;
  }

  private TypeName type() {
    SourcePlace place = input.place();
    if (!input.accept("struct")) {
      return new TypeName(place, name("a type"), null, expressions.lengths());
    }
    String name = input.sees("{") ? "" : name("a struct's name");
    return new TypeName(place, name, fields(), expressions.lengths());
  }

  private List<Declare> fields() {
    int outer = input.enter();
    input.expect("{");
    List<Declare> fields = new ArrayList<>();
    do {
      fields.add(variables(input.place(), qualifier(), type()));
    } while (!input.accept("}"));
    input.leave(outer);
    return fields;
  }

  private String name(String wanted) {
    if (!isName(input.peek(0))) {
      throw input.unexpected(wanted);
    }
    return input.take().text();
  }

  private Stmt.Block block() {
    SourcePlace place = input.place();
    input.expect("{");
    List<Stmt> statements = new ArrayList<>();
    while (!input.accept("}")) {
      if (input.isAtEnd()) {
        throw place.error("this '{' is never closed");
      }
      statements.add(statement());
    }
    return new Stmt.Block(place, statements);
  }

  private Stmt statement() {
    int outer = input.enter();
    Stmt statement =
        switch (input.peek(0).text()) {
          case "{" -> block();
          case "if" -> choice();
          case "for" -> forLoop();
          case "while" ->
              new Stmt.Repeat(input.take().place(), null, bracketed(), null, statement(), true);
          case "do" -> doLoop();
          case "switch" -> switchStatement();
          case "return", "break", "continue", "discard" -> {
            GlslToken word = input.take();
            Expr value = word.is("return") && !input.sees(";") ? expressions.expression() : null;
            input.expect(";");
            yield new Stmt.Jump(word.place(), word.text(), value);
          }
          default -> simple();
        };
    input.leave(outer);
    return statement;
  }

  private Stmt simple() {
    SourcePlace place = input.place();
    if (input.accept(";")) {
      return new Stmt.Block(place, List.of());
    } else if (seesDeclaration()) {
      return declaration();
    }
    Expr expression = expressions.expression();
    input.expect(";");
    return new Stmt.Evaluate(place, expression);
  }

  /** Only in a declaration does a name follow a name, with or without square brackets between. */
  private boolean seesDeclaration() {
    GlslToken first = input.peek(0);
    if (QUALIFIERS.contains(first.text()) || first.is("struct") || first.is("precision")) {
      return true;
    }
    int ahead = 1;
    for (int open = 0; open > 0 || input.peek(ahead).is("["); ahead++) {
      GlslToken token = input.peek(ahead);
      if (token.kind() == GlslToken.Kind.END) {
        return false;
      }
      open += token.is("[") ? 1 : token.is("]") ? -1 : 0;
    }
    return isName(first) && isName(input.peek(ahead));
  }

  private Stmt choice() {
    SourcePlace place = input.place();
    List<Stmt.Arm> arms = new ArrayList<>();
    while (input.accept("if")) {
      arms.add(new Stmt.Arm(bracketed(), statement()));
      if (!input.accept("else")) {
        return new Stmt.If(place, arms, null);
      }
    }
    return new Stmt.If(place, arms, statement());
  }

  private Stmt forLoop() {
    SourcePlace place = input.take().place();
    input.expect("(");
    return new Stmt.Repeat(place, simple(), until(";"), until(")"), statement(), true);
  }

  private Stmt doLoop() {
    SourcePlace place = input.take().place();
    Stmt body = statement();
    input.expect("while");
    Expr condition = bracketed();
    input.expect(";");
    return new Stmt.Repeat(place, null, condition, null, body, false);
  }

  private Stmt switchStatement() {
    SourcePlace place = input.take().place();
    Expr selector = bracketed();
    input.expect("{");
    List<Stmt.Case> cases = new ArrayList<>();
    while (!input.accept("}")) {
      SourcePlace at = input.place();
      if (input.sees("case") || input.sees("default")) {
        Expr label = input.take().is("case") ? expressions.expression() : null;
        input.expect(":");
        cases.add(new Stmt.Case(at, label, new ArrayList<>()));
      } else if (cases.isEmpty()) {
        throw input.unexpected("'case'");
      } else {
        cases.get(cases.size() - 1).statements().add(statement());
      }
    }
    return new Stmt.Switch(place, selector, cases);
  }

  private @Nullable Expr until(String end) {
    Expr expression = input.sees(end) ? null : expressions.expression();
    input.expect(end);
    return expression;
  }

  private Expr bracketed() {
    input.expect("(");
    Expr expression = expressions.expression();
    input.expect(")");
    return expression;
  }
}
