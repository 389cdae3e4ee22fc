package dev.lanes.ecs.processor.vector;

import static dev.lanes.ecs.processor.vector.VectorApi.MASK;
import static dev.lanes.ecs.processor.vector.VectorApi.SPECIES;
import static dev.lanes.ecs.processor.vector.VectorApi.VECTOR;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ILOAD;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.kernel.Input;
import dev.lanes.ecs.processor.kernel.Kind;
import dev.lanes.ecs.processor.kernel.Op;
import dev.lanes.ecs.processor.kernel.Term;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Prints the terms of a kernel, each once, into local variables. */
final class Steps {
  /** A term as one element type. Only a mask is ever needed as more than one. */
  private record Held(Term term, Element element) {}

  private final VectorApi api;
  private final MethodVisitor code;
  private final Signature signature;
  private final Map<Term, Input> reads;
  private final Map<Held, Integer> locals = new HashMap<>();
  private final int firstLocal;

  Steps(VectorApi api, Signature signature, Map<Term, Input> reads, int firstLocal) {
    this.api = api;
    this.signature = signature;
    this.reads = reads;
    this.firstLocal = firstLocal;
    code = api.code();
  }

  /** Returns the type that a term is computed in. A mask's is that of what it first compares. */
  static Element home(Term term) {
    if (term.kind() != Kind.MASK) {
      return Element.of(term.kind());
    }
    return term.isConstant() ? Element.INT : home(term.operand(0));
  }

  int local(Term term) {
    return local(term, home(term));
  }

  /** Computes a term unless that is done, and returns its variable. */
  int local(Term term, Element as) {
    Held held = new Held(term, as);
    Integer known = locals.get(held);
    if (known != null) {
      return known;
    }
    if (as == home(term)) {
      compute(term, as);
    } else {
      recast(local(term), home(term), as);
    }
    int local = firstLocal + locals.size();
    code.visitVarInsn(ASTORE, local);
    locals.put(held, local);
    return local;
  }

  private void compute(Term term, Element element) {
    int[] operands = new int[term.operands().size()];
    for (int i = 0; i < operands.length; i++) {
      Term operand = term.operand(i);
      if (!(i == 1 && isShiftByConstant(term))) {
        operands[i] = local(operand, operand.kind() == Kind.MASK ? element : home(operand));
      }
    }
    switch (term.op()) {
      case CONSTANT -> constant(term, element);
      case INPUT -> input(Objects.requireNonNull(reads.get(term)), element);
      case SELECT -> {
        load(operands[2], operands[1], operands[0]);
        api.blend(element);
      }
      case CONVERT -> {
        load(operands);
        api.convert(home(term.operand(0)), element);
      }
      case TRUNCATE ->
          api.byJdk(
              () -> {
                load(operands[0]);
                api.convert(Element.FLOAT, element);
              },
              () -> load(operands[1]));
      case REINTERPRET -> {
        load(operands);
        api.call(VECTOR, "reinterpretAs" + element.title + "s", element.vector());
        api.pinVector(element);
      }
      case EQUAL, NOT_EQUAL, LESS, AT_MOST -> {
        load(operands[0]);
        api.operator(name(term.op()), "Comparison");
        load(operands[1]);
        api.compare(element);
      }
      case NOT -> {
        load(operands);
        api.maskCall(element, "not");
      }
      default -> {
        if (term.kind() == Kind.MASK) {
          load(operands);
          api.maskCall(element, term.op() == Op.AND ? "and" : "or", MASK);
        } else {
          lanewise(term, element, operands);
        }
      }
    }
  }

  private void lanewise(Term term, Element element, int[] operands) {
    String family = operands.length == 1 ? "Unary" : operands.length == 2 ? "Binary" : "Ternary";
    boolean isAssociative =
        switch (term.op()) {
          case ADD, MULTIPLY, MIN, MAX, AND, OR, XOR -> true;
          default -> false;
        };
    Type[] parameters = new Type[operands.length];
    parameters[0] = VectorApi.operatorType(family);
    load(operands[0]);
    api.operator(name(term.op()), isAssociative ? "Associative" : family);
    for (int i = 1; i < operands.length; i++) {
      parameters[i] = isShiftByConstant(term) ? element.scalar() : VECTOR;
      if (isShiftByConstant(term)) {
        code.visitLdcInsn(number(term.operand(i)));
      } else {
        load(operands[i]);
      }
    }
    api.vectorCall(element, "lanewise", parameters);
  }

  private void constant(Term term, Element element) {
    if (term.kind() == Kind.MASK) {
      api.species(element);
      code.visitLdcInsn((int) term.bits());
      api.call(SPECIES, "maskAll", MASK, Type.BOOLEAN_TYPE);
      api.pinMask(element);
    } else {
      api.broadcast(element, number(term));
    }
  }

  private void input(Input input, Element element) {
    if (!(input instanceof Input.Array lane)) {
      api.species(element);
      code.visitVarInsn(element.scalar().getOpcode(ILOAD), signature.local(input));
      api.broadcast(element);
      return;
    }
    Element stored = Element.of(lane.dtype());
    api.species(stored);
    load(signature.local(input));
    code.visitVarInsn(ILOAD, lane instanceof Input.Gathered ? signature.done() : signature.row());
    api.callStatic(
        stored.vector(),
        lane.dtype() == DType.BOOL ? "fromBooleanArray" : "fromArray",
        stored.vector(),
        SPECIES,
        Element.laneOf(lane.dtype()),
        Type.INT_TYPE);
    api.pinVector(stored);
    if (stored != element) {
      api.convert(stored, element);
    }
  }

  /** JDK 17 boxes a mask that is cast to elements of another size, but not a vector. */
  private void recast(int mask, Element from, Element to) {
    Runnable cast =
        () -> {
          load(mask);
          api.castMask(from, to);
        };
    if (from.bits == to.bits) {
      cast.run();
    } else {
      api.byJdk(cast, () -> recastAsVector(mask, from, to));
    }
  }

  private void recastAsVector(int mask, Element from, Element to) {
    api.broadcastWhole(from.integral(), 0);
    api.broadcastWhole(from.integral(), 1);
    load(mask);
    api.castMask(from, from.integral());
    api.blend(from.integral());
    api.convert(from.integral(), to.integral());
    api.operator("NE", "Comparison");
    api.broadcastWhole(to.integral(), 0);
    api.compare(to.integral());
    api.castMask(to.integral(), to);
  }

  private void load(int... variables) {
    for (int variable : variables) {
      code.visitVarInsn(ALOAD, variable);
    }
  }

  private static boolean isShiftByConstant(Term term) {
    return switch (term.op()) {
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_UNSIGNED -> term.operand(1).isConstant();
      default -> false;
    };
  }

  private static Number number(Term constant) {
    return switch (constant.kind()) {
      case MASK, INT -> (Number) (int) constant.bits();
      case LONG -> (Number) constant.bits();
      case FLOAT -> (Number) (float) constant.real();
      case DOUBLE -> (Number) constant.real();
    };
  }

  /** Returns the name in {@code VectorOperators}. */
  private static String name(Op op) {
    return switch (op) {
      case SUBTRACT -> "SUB";
      case MULTIPLY -> "MUL";
      case DIVIDE -> "DIV";
      case NEGATE -> "NEG";
      case SHIFT_LEFT -> "LSHL";
      case SHIFT_RIGHT -> "ASHR";
      case SHIFT_UNSIGNED -> "LSHR";
      case EQUAL -> "EQ";
      case NOT_EQUAL -> "NE";
      case LESS -> "LT";
      case AT_MOST -> "LE";
      case ADD, SQRT, FMA, ABS, MIN, MAX, AND, OR, XOR -> op.name();
      case CONSTANT, INPUT, NOT, SELECT, CONVERT, TRUNCATE, REINTERPRET ->
          throw new IllegalArgumentException(op + " has a method of its own.");
    };
  }
}
