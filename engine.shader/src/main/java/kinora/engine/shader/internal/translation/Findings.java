package kinora.engine.shader.internal.translation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.shader.internal.text.Expr;
import kinora.engine.shader.internal.text.Stmt;
import kinora.engine.shader.internal.type.GlslType;

/** What checking a source found out, for writing it. Syntax is compared by identity. */
final class Findings {
  final Map<String, List<UserFunction>> functions = new HashMap<>();
  final List<UserFunction> inOrder = new ArrayList<>();
  final IdentityHashMap<Expr.Call, UserFunction> callees = new IdentityHashMap<>();
  final IdentityHashMap<Stmt.TypeName, GlslType> structs = new IdentityHashMap<>();

  /** The lengths of arrays, and the labels of cases. */
  final IdentityHashMap<Expr, Integer> constants = new IdentityHashMap<>();

  /** Each variable's storage while it was checked, which tells whether it is ever assigned to. */
  final IdentityHashMap<Stmt.Declarator, PartStorage> storages = new IdentityHashMap<>();

  /** The loops that have a {@code continue}, and the functions that return before their end. */
  final Set<Stmt> cutShort = Collections.newSetFromMap(new IdentityHashMap<>());
}
