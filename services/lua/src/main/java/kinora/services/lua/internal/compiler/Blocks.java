package kinora.services.lua.internal.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.services.lua.internal.code.JumpLabel;

/** One function's open blocks, with their labels and the gotos that still look for one. */
final class Blocks {
  /** A goto, and the number of locals that are in scope where it leaves its block. */
  private record Jump(Statement.Goto source, JumpLabel target, int locals) {}

  private record Named(JumpLabel label, int line) {}

  private record Block(
      int firstLocal, Map<String, Named> labels, Map<String, List<Jump>> waiting) {}

  private final CodeEmitter out;
  private final Deque<Block> open = new ArrayDeque<>();

  Blocks(CodeEmitter out) {
    this.out = out;
  }

  void enter() {
    open.push(new Block(out.scopes.count(), new HashMap<>(), new LinkedHashMap<>()));
  }

  boolean hasCapturedLocals() {
    return out.scopes.anyCapturedFrom(open.element().firstLocal);
  }

  void leave() {
    boolean captured = hasCapturedLocals();
    Block block = open.pop();
    out.scopes.dropFrom(block.firstLocal);
    out.setTop(block.firstLocal);
    if (captured) {
      var next = new JumpLabel();
      out.jump(next);
      out.place(next);
    }
    for (List<Jump> jumps : block.waiting.values()) {
      jumps.forEach(jump -> aim(new Jump(jump.source, jump.target, block.firstLocal)));
    }
  }

  /** Leaves the block around a loop, which is where its breaks go. */
  void leaveLoop() {
    label(new Statement.Label(Statement.Goto.BREAK, out.line), true);
    leave();
  }

  void jump(Statement.Goto source) {
    var jump = new Jump(source, new JumpLabel(), out.scopes.count());
    out.jump(jump.target);
    aim(jump);
  }

  private void aim(Jump jump) {
    Block block = open.peek();
    if (block == null) {
      Statement.Goto source = jump.source;
      throw new SyntaxError(
          source.line(),
          source.label().equals(Statement.Goto.BREAK)
              ? "<break> at line " + source.line() + " not inside a loop"
              : "no visible label '" + source.label() + "' for <goto> at line " + source.line());
    }
    Named earlier = block.labels.get(jump.source.label());
    if (earlier != null) {
      land(jump, earlier.label);
    } else {
      block.waiting.computeIfAbsent(jump.source.label(), name -> new ArrayList<>()).add(jump);
    }
  }

  /** Places a label. One that ends its block is outside the scope of the block's locals. */
  void label(Statement.Label source, boolean endsBlock) {
    Block block = open.element();
    JumpLabel label = out.place(new JumpLabel());
    label.locals = endsBlock ? block.firstLocal : label.locals;
    Named earlier = block.labels.put(source.name(), new Named(label, source.line()));
    if (earlier != null) {
      throw new SyntaxError(
          source.line(), "label '" + source.name() + "' already defined on line " + earlier.line);
    }
    List<Jump> jumps = block.waiting.remove(source.name());
    if (jumps != null) {
      jumps.forEach(jump -> land(jump, label));
    }
  }

  private void land(Jump jump, JumpLabel label) {
    if (jump.locals < label.locals) {
      throw new SyntaxError(
          jump.source.line(),
          ("<goto " + jump.source.label() + "> at line " + jump.source.line())
              + (" jumps into the scope of local '" + out.scopes.name(jump.locals) + "'"));
    }
    jump.target.position = label.position;
    jump.target.locals = label.locals;
  }
}
