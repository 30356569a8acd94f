package kinora.engine.shader.internal.translation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Uniform;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.library.DrawFrame;
import kinora.engine.shader.internal.text.Stmt;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;

/** Checks a whole source, and translates it into steps. */
public final class SourceTranslator {
  private static final GlslType VEC2 = GlslType.of(Base.FLOAT, 2);
  private static final GlslType VEC4 = GlslType.of(Base.FLOAT, 4);

  private static final String NO_ENTRY = "a shader needs the function vec4 shade(vec2 uv)";

  /** A program before any pass, with the place of {@code shade}. */
  public static final class Translated {
    public final ShaderCode code;
    public final SourcePlace entry;
    public final Map<String, Uniform> uniforms;
    public final int[] words;
    public final int samplers;

    private Translated(ShaderCode code, SourcePlace entry, UniformLayout layout) {
      this.code = code;
      this.entry = entry;
      uniforms = layout.byName;
      words = layout.words();
      samplers = layout.samplers();
    }
  }

  private SourceTranslator() {}

  public static Translated translate(Stmt.Block source) {
    requireAdapter(source);
    var findings = new Findings();
    declareAll(new Translation(findings, true), source);
    refuseRecursion(findings.inOrder);
    UserFunction shade = entry(findings, source.place());
    SourcePlace place = shade.syntax.place();

    var t = new Translation(findings, false);
    var frame = new DrawFrame(t.math);
    Value cover = frame.cover(place);
    declareAll(t, source);
    TypedValue color = t.calls.run(shade, List.of(frame.uv()), new ArrayList<>());
    return new Translated(t.code.finish(frame.premultiply(color, cover)), place, t.uniforms);
  }

  /** Refuses a pasted shader for what it lacks most, and not for the first input that it reads. */
  private static void requireAdapter(Stmt.Block source) {
    Stmt.Function foreign = null;
    for (Stmt statement : source.statements()) {
      if (statement instanceof Stmt.Function function) {
        if (function.name().equals("shade") && function.parameters().size() == 1) {
          return;
        } else if (function.name().equals("main") || function.name().equals("mainImage")) {
          foreign = function;
        }
      }
    }
    if (foreign != null) {
      throw foreign
          .place()
          .error(
              NO_ENTRY
                  + "; add one that calls "
                  + foreign.name()
                  + ", as the manual's page on shaders shows");
    }
  }

  private static void declareAll(Translation t, Stmt.Block source) {
    SourcePlace place = source.place();
    var frame = new DrawFrame(t.math);
    Map<String, TypedValue> inputs =
        Map.of(
            "gl_FragCoord", frame.fragCoord(),
            "gl_FrontFacing", new TypedValue(GlslType.BOOL, t.code.truth(true)),
            "nodeSize", frame.nodeSize());
    inputs.forEach((name, value) -> t.builtIns.declare(name, t.fixed(value, place, name), place));
    t.builtIns.declare("gl_FragColor", t.temporary(VEC4, place), place);
    t.builtIns.declare("gl_FragDepth", t.temporary(GlslType.FLOAT, place), place);
    declare(t, source);
  }

  private static void declare(Translation t, Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      block.statements().forEach(inner -> declare(t, inner));
    } else if (statement instanceof Stmt.Declare declaration) {
      t.declarations.declare(declaration);
    } else if (t.checks) {
      t.calls.check((Stmt.Function) statement);
    }
  }

  private static UserFunction entry(Findings findings, SourcePlace end) {
    SourcePlace place = end;
    for (UserFunction function : findings.functions.getOrDefault("shade", List.of())) {
      if (function.takes(List.of(VEC2))
          && function.result.is(VEC4)
          && !function.writes(0)
          && function.syntax.body() != null) {
        return function;
      }
      place = function.syntax.place();
    }
    throw place.error(NO_ENTRY);
  }

  /** Searches depth first with a stack of its own, since a chain of calls may be long. */
  private static void refuseRecursion(List<UserFunction> functions) {
    Set<UserFunction> seen = new HashSet<>();
    Set<UserFunction> done = new HashSet<>();
    Deque<UserFunction> path = new ArrayDeque<>();
    Deque<Iterator<Map.Entry<UserFunction, SourcePlace>>> rest = new ArrayDeque<>();
    for (UserFunction root : functions) {
      if (seen.add(root)) {
        path.push(root);
        rest.push(root.calls.entrySet().iterator());
      }
      while (!path.isEmpty()) {
        if (!rest.element().hasNext()) {
          done.add(path.pop());
          rest.pop();
          continue;
        }
        Map.Entry<UserFunction, SourcePlace> call = rest.element().next();
        UserFunction callee = call.getKey();
        if (seen.add(callee)) {
          path.push(callee);
          rest.push(callee.calls.entrySet().iterator());
        } else if (!done.contains(callee)) {
          throw call.getValue()
              .error("this call of " + callee + " is recursion, which GLSL does not allow");
        }
      }
    }
  }
}
