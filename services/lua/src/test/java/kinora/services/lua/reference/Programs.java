package kinora.services.lua.reference;

import java.util.ArrayList;
import java.util.List;

/** Makes whole programs, with scopes, closures, loops, gotos, varargs and errors. */
final class Programs {
  private static final String NAMES = "a b c d";

  private final Dice dice;
  private int labels;
  private boolean varargs;

  Programs(Dice dice) {
    this.dice = dice;
  }

  /** Returns the body of a function, with a space between any two tokens. */
  String program() {
    varargs = false;
    return "local a , b , t , fs = 1 , 2 , { 3 , 4 , x = 5 } , { } c , d = 6 , 7\n"
        + "local function f ( ... ) return ... end\n"
        + dice.several(2, 6, "\n", () -> statement(3, false))
        + "\nfor _ , g in ipairs ( fs ) do log ( pcall ( g , 8 , 9 ) ) end return a , b , c , d , t";
  }

  /** Returns a program in which a few tokens are missing, doubled or wrong. */
  String damaged() {
    List<String> tokens = new ArrayList<>(List.of(program().split(" ", -1)));
    String strays =
        """
        end ) ( { } [ ] = == , ; . .. ... : :: ::x:: goto break return local until do then else \
        not 1 1e 0x 1..2 3x 'a "\\q" "\\300" "\\xg" "a\\z\n" [[ [=[a]=] [= --[[ --[==[\n]==] @ ~ \
        \r \r\n \n\r \1""";
    for (int i = dice.between(1, 2); i > 0; i--) {
      int at = dice.between(0, tokens.size() - 1);
      switch (dice.between(0, 2)) {
        case 0 -> tokens.remove(at);
        case 1 -> tokens.add(at, tokens.get(at));
        default -> tokens.add(at, dice.word(strays));
      }
    }
    return String.join(" ", tokens);
  }

  private String block(int depth, boolean inLoop) {
    return dice.several(1, 3, "\n", () -> statement(depth - 1, inLoop));
  }

  private String statement(int depth, boolean inLoop) {
    String name = dice.word(NAMES);
    return switch (dice.between(0, depth > 0 ? 17 : 7)) {
      case 0 -> "local " + dice.several(1, 3, " , ", () -> dice.word(NAMES)) + " = " + list(2);
      case 1, 2 -> target() + " = " + number(3);
      case 3 -> dice.several(2, 3, " , ", this::target) + " = " + list(1) + " , 1 , 2";
      case 4, 5 -> "log ( " + list(3) + " )";
      case 6 ->
          "fs [ # fs + 1 ] = function ( ) %s = %s + 1 return %s end".formatted(name, name, name);
      case 7 -> inLoop ? "if " + any(2) + " then break end" : name + " = " + any(3) + " or 0";
      case 8 ->
          "if %s then %s elseif %s then %s else %s end"
              .formatted(any(3), block(depth, inLoop), any(2), block(1, inLoop), block(1, inLoop));
      case 9 -> "while more ( ) and ( " + any(2) + " ) do " + block(depth, true) + " end";
      case 10 -> "repeat " + block(depth, true) + " until not more ( ) or " + any(2);
      case 11 ->
          "for %s = %s do %s end"
              .formatted(name, dice.pick("1 , 3", "2 , 1 , -0.5", "1 , 0"), block(depth, true));
      case 12 ->
          "for %s , b in ipairs { 1 , %s } do %s end".formatted(name, list(1), block(depth, true));
      case 13 -> forward(depth, inLoop);
      case 14 -> backward(depth, inLoop);
      case 15 -> "log ( pcall ( " + function(depth) + " , " + list(1) + " ) )";
      case 16 -> "if more ( ) then fs [ # fs + 1 ] = " + function(depth) + " end";
      default -> "do " + block(depth, inLoop) + " end";
    };
  }

  private String forward(int depth, boolean inLoop) {
    String label = "l" + ++labels;
    return "do do %s if %s then goto %s end %s end %s :: %s :: end"
        .formatted(block(1, inLoop), any(2), label, block(depth, inLoop), block(1, inLoop), label);
  }

  private String backward(int depth, boolean inLoop) {
    String label = "l" + ++labels;
    return ":: %s :: %s if more ( ) and ( %s ) then goto %s end"
        .formatted(label, block(depth, inLoop), any(2), label);
  }

  private String function(int depth) {
    boolean outer = varargs;
    varargs = dice.oneIn(2);
    String end =
        dice.pick(
            "return " + list(2),
            "return f ( " + list(1) + " )",
            "error ( " + dice.word("a t 'x'") + " , " + dice.between(0, 2) + " )",
            "");
    String function =
        "function ( %s%s ) %s\n%s end"
            .formatted(dice.word(NAMES), varargs ? " , ..." : "", block(depth, false), end);
    varargs = outer;
    return function;
  }

  private String target() {
    return dice.oneIn(3) ? dice.pick("t . x", "t [ 1 ]", "t [ a ]", "t [ b ]") : dice.word(NAMES);
  }

  private String list(int depth) {
    return dice.several(1, 3, " , ", () -> dice.oneIn(5) ? any(depth) : number(depth));
  }

  /** Returns an expression that is most often a number. */
  private String number(int depth) {
    return switch (dice.between(0, depth > 0 ? 11 : 3)) {
      case 0 -> String.valueOf(dice.between(1, 5));
      case 1, 2 -> dice.word(NAMES);
      case 3 -> varargs ? "..." : "t . x";
      case 4, 5, 6 -> number(depth - 1) + " " + dice.word("+ - * + /") + " " + number(depth - 1);
      case 7 -> "( " + number(depth - 1) + " )";
      case 8 -> dice.word("f log") + " ( " + list(depth - 1) + " )";
      case 9 -> "( " + any(depth - 1) + " and " + number(depth - 1) + " or " + number(0) + " )";
      case 10 -> dice.pick("- 2 ^ 2", "- a", "2 ^ - 1 ^ 2", "b % 3");
      default -> "select ( '#' , " + list(depth - 1) + " )";
    };
  }

  private String any(int depth) {
    return switch (dice.between(0, depth > 0 ? 9 : 1)) {
      case 0 -> dice.pick("nil", "true", "false", "t . y", "'7'");
      case 1 -> number(depth);
      case 2, 3 -> number(depth - 1) + " " + dice.word("< <= > >= == ~=") + " " + number(depth - 1);
      case 4, 5, 6 -> any(depth - 1) + " " + dice.word("and or and or ==") + " " + any(depth - 1);
      case 7 -> "not ( " + any(depth - 1) + " )";
      case 8 -> "( " + any(depth - 1) + " )";
      default ->
          dice.oneIn(2)
              ? "'1' .. 2 .. f ( 3 )"
              : "{ y = " + any(depth - 1) + " , " + list(depth - 1) + " }";
    };
  }
}
