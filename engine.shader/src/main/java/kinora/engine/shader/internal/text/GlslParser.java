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

/** Reads a shader's declarations and statements. */
public final class GlslParser {
  /** The qualifiers. Those of a stage's inputs and outputs leave a plain global variable. */
  private static final Set<String> QUALIFIERS =
      words("const uniform out inout in varying attribute highp mediump lowp invariant layout");

  /** Qualifiers that older versions of GLSL lack, so that their shaders use them as names. */
  private static final Set<String> ALSO_NAMES = words("flat smooth centroid noperspective precise");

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
        statements.add(parser.outermost());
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

  private Stmt outermost() {
    GlslToken first = input.peek(0);
    if (!seesDeclaration() && (first.is("}") || (first.isWord() && !input.peek(1).isForeign()))) {
      String doubt = isName(first) ? "is its type missing, or is there" : "is there";
      throw input
          .place()
          .error(first.quoted() + " is outside every function; " + doubt + " a '}' too many?");
    }
    return declaration();
  }

  private Stmt declaration() {
    SourcePlace place = input.place();
    if (input.accept("precision")) {
      qualifier();
      name("a type");
      input.expect(";");
      return new Stmt.Block(place, List.of());
    }
    boolean qualified = seesQualifier();
    Qualifier qualifier = qualifier();
    if (input.accept(";")) {
      return new Stmt.Block(place, List.of());
    } else if (qualified && isName(input.peek(0)) && input.peek(1).is("{")) {
      return interfaceBlock(qualifier);
    }
    TypeName type = type();
    if (type.fields() != null
        && (input.peek(1).isWord() || input.peek(1).is("("))
        && !input.sees(";")) {
      input.expect(";");
    }
    boolean function = !input.sees(";") && input.peek(1).is("(");
    return function ? function(type) : variables(place, qualifier, type);
  }

  /** Reads a block of uniforms or inputs: as a struct if a name follows, or else one by one. */
  private Stmt interfaceBlock(Qualifier qualifier) {
    SourcePlace place = input.place();
    String name = name("the block's name");
    List<Declare> fields = fields();
    if (!input.accept(";")) {
      return variables(place, qualifier, new TypeName(place, name, fields, List.of()));
    }
    List<Stmt> members = new ArrayList<>();
    for (Declare field : fields) {
      members.add(new Declare(field.place(), qualifier, field.type(), field.names()));
    }
    return new Stmt.Block(place, members);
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
        TypeName type = namedType();
        SourcePlace at = input.place();
        String own = isName(input.peek(0)) ? input.take().text() : "";
        parameters.add(
            new Parameter(qualifier, type, new Declarator(at, own, expressions.lengths(), null)));
      } while (input.accept(","));
    }
    input.expect(")");
    return new Stmt.Function(place, result, name, parameters, input.accept(";") ? null : block());
  }

  private boolean seesQualifier() {
    String word = input.peek(0).text();
    return QUALIFIERS.contains(word) || (ALSO_NAMES.contains(word) && input.peek(1).isWord());
  }

  private TypeName namedType() {
    return new TypeName(input.place(), name("a type"), null, expressions.lengths());
  }

  private Qualifier qualifier() {
    Qualifier qualifier = Qualifier.NONE;
    boolean in = false;
    while (seesQualifier()) {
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
      return namedType();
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
    GlslToken token = input.peek(0);
    if (!isName(token)) {
      throw token.isWord()
          ? token.place().error("expected " + wanted + ", but found the keyword " + token.quoted())
          : input.unexpected(wanted);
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
          case "while" -> whileLoop();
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
    if (seesQualifier() || first.is("struct") || first.is("precision")) {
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
    GlslToken second = input.peek(ahead);
    boolean sameLine = second.place().line() == first.place().line();
    return isName(first) && (isName(second) || (second.isWord() && sameLine));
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
    List<Stmt> start = new ArrayList<>(List.of(simple()));
    Expr condition = input.sees(";") ? null : condition(start);
    input.expect(";");
    Expr step = input.sees(")") ? null : expressions.expression();
    input.expect(")");
    return new Stmt.Repeat(place, start, condition, step, statement(), true);
  }

  private Stmt whileLoop() {
    SourcePlace place = input.take().place();
    input.expect("(");
    List<Stmt> start = new ArrayList<>();
    Expr condition = condition(start);
    input.expect(")");
    return new Stmt.Repeat(place, start, condition, null, statement(), true);
  }

  /** Reads a loop's condition. If that declares a variable, the loop starts by declaring it. */
  private Expr condition(List<Stmt> start) {
    if (input.sees("bool") && isName(input.peek(1))) {
      TypeName type = namedType();
      var name = new Declarator(input.place(), input.peek(0).text(), List.of(), null);
      start.add(new Declare(type.place(), Qualifier.NONE, type, List.of(name)));
    }
    return expressions.expression();
  }

  private Stmt doLoop() {
    SourcePlace place = input.take().place();
    Stmt body = statement();
    input.expect("while");
    Expr condition = bracketed();
    input.expect(";");
    return new Stmt.Repeat(place, List.of(), condition, null, body, false);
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

  private Expr bracketed() {
    input.expect("(");
    Expr expression = expressions.expression();
    input.expect(")");
    return expression;
  }
}
