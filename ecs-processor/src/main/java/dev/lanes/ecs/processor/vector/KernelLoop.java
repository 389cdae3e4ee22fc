package dev.lanes.ecs.processor.vector;

import static dev.lanes.ecs.processor.vector.VectorApi.MASK;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.NOP;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.kernel.Input;
import dev.lanes.ecs.processor.kernel.Kernel;
import dev.lanes.ecs.processor.kernel.Term;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Prints a kernel's loop, which returns the first row that it has not done. Its only branches are
 * the loop's end and the escape, so that scratch rows can show HotSpot all of them.
 */
final class KernelLoop {
  /**
   * The most bytes that HotSpot compiles, to which each kernel is padded for two reasons. It is
   * never inlined, and so compiled afresh on a budget shared with its caller. And HotSpot puts off
   * inlining each of its calls whole; in a shorter method JDK 17 starts to do that in the midst of
   * one, and may then box that vector.
   */
  private static final int CODE_BYTES = 8_000;

  /** The shortest vector of bytes, which on a narrow processor reaches past a wide block. */
  private static final int LEAST_BYTES = 8;

  private final Kernel kernel;
  private final VectorApi api;
  private final MethodVisitor code;
  private final Signature signature;
  private final Steps steps;
  private final int first;
  private final int done;
  private final int limit;

  KernelLoop(Kernel kernel, VectorApi api) {
    this.kernel = kernel;
    this.api = api;
    code = api.code();
    signature = new Signature(kernel.inputs());
    first = signature.first();
    done = signature.done();
    limit = done + 1;
    steps = new Steps(api, signature, kernel.reads(), limit + 1);
  }

  /**
   * The loop counts the rows done: on the row itself, a bounds check hides the count from HotSpot.
   */
  void print() {
    Label next = new Label();
    Label stop = new Label();
    begin();
    code.visitLabel(next);
    code.visitVarInsn(ILOAD, done);
    code.visitVarInsn(ILOAD, limit);
    code.visitJumpInsn(IF_ICMPGE, stop);
    firstPlusDone();
    code.visitVarInsn(ISTORE, signature.row());
    block(stop);
    code.visitVarInsn(ILOAD, done);
    blockRows();
    code.visitInsn(IADD);
    code.visitVarInsn(ISTORE, done);
    code.visitJumpInsn(GOTO, next);
    code.visitLabel(stop);
    firstPlusDone();
    code.visitInsn(IRETURN);
    pad();
  }

  private void begin() {
    row();
    code.visitVarInsn(ISTORE, first);
    code.visitLdcInsn(0);
    code.visitVarInsn(ISTORE, done);
    code.visitVarInsn(ILOAD, signature.end());
    row();
    code.visitInsn(ISUB);
    blockRows();
    if (kernel.inputs().stream().anyMatch(KernelLoop::isBytes)) {
      code.visitLdcInsn(LEAST_BYTES);
      api.callStatic(Type.getType(Math.class), "max", Type.INT_TYPE, Type.INT_TYPE, Type.INT_TYPE);
    }
    code.visitInsn(ISUB);
    code.visitLdcInsn(1);
    code.visitInsn(IADD);
    code.visitVarInsn(ISTORE, limit);
  }

  /** Loads come first, since a mask that is live at a bounds check is spilled on every pass. */
  private void block(Label stop) {
    kernel.reads().keySet().forEach(steps::local);
    Term escape = kernel.escape();
    if (escape != null) {
      code.visitVarInsn(ALOAD, steps.local(escape));
      api.call(MASK, "anyTrue", Type.BOOLEAN_TYPE);
      code.visitVarInsn(ILOAD, signature.tolerance());
      code.visitJumpInsn(IF_ICMPGT, stop);
    }
    kernel.stores().values().forEach(steps::local);
    kernel.stores().forEach(this::store);
  }

  private void firstPlusDone() {
    code.visitVarInsn(ILOAD, first);
    code.visitVarInsn(ILOAD, done);
    code.visitInsn(IADD);
  }

  private void pad() {
    Label end = new Label();
    code.visitLabel(end);
    for (int size = end.getOffset(); size < CODE_BYTES; size++) {
      code.visitInsn(NOP);
    }
  }

  private void store(Input target, Term value) {
    if (!(target instanceof Input.Lane lane)) {
      mark(target, value);
    } else if (isBytes(lane) && kernel.isWide()) {
      Label oneByOne = new Label();
      Label done = new Label();
      blockRows();
      code.visitLdcInsn(LEAST_BYTES);
      code.visitJumpInsn(IF_ICMPLT, oneByOne);
      storeVector(lane, value);
      code.visitJumpInsn(GOTO, done);
      code.visitLabel(oneByOne);
      storeFourBytes(lane, value);
      code.visitLabel(done);
    } else {
      storeVector(lane, value);
    }
  }

  private void storeVector(Input.Lane lane, Term value) {
    Element stored = Element.of(lane.dtype());
    code.visitVarInsn(ALOAD, steps.local(value));
    if (stored != Steps.home(value)) {
      api.convert(Element.INT, stored);
    }
    code.visitVarInsn(ALOAD, signature.local(lane));
    row();
    api.call(
        stored.vector(),
        lane.dtype() == DType.BOOL ? "intoBooleanArray" : "intoArray",
        Type.VOID_TYPE,
        Element.laneOf(lane.dtype()),
        Type.INT_TYPE);
  }

  private void storeFourBytes(Input.Lane lane, Term value) {
    for (int i = 0; i < 4; i++) {
      code.visitVarInsn(ALOAD, signature.local(lane));
      row();
      code.visitLdcInsn(i);
      code.visitInsn(IADD);
      code.visitVarInsn(ALOAD, steps.local(value));
      code.visitLdcInsn(i);
      api.call(Element.INT.vector(), "lane", Type.INT_TYPE, Type.INT_TYPE);
      code.visitInsn(BASTORE);
    }
  }

  /** A range of a tracked component starts on a word, so no block spans two. */
  private void mark(Input marks, Term written) {
    int mask = written.isConstant() ? 0 : steps.local(written);
    code.visitVarInsn(ALOAD, signature.local(marks));
    row();
    code.visitLdcInsn(6);
    code.visitInsn(IUSHR);
    code.visitInsn(DUP2);
    code.visitInsn(LALOAD);
    if (written.isConstant()) {
      code.visitLdcInsn(1L);
      blockRows();
      code.visitInsn(LSHL);
      code.visitLdcInsn(1L);
      code.visitInsn(LSUB);
    } else {
      bitsOf(mask, Steps.home(written));
    }
    row();
    code.visitInsn(LSHL);
    code.visitInsn(LOR);
    code.visitInsn(LASTORE);
  }

  /** JDK 17 boxes a mask that is asked for its bits, but can add up a bit for each element. */
  private void bitsOf(int mask, Element home) {
    api.byJdk(
        () -> {
          code.visitVarInsn(ALOAD, mask);
          api.call(MASK, "toLong", Type.LONG_TYPE);
        },
        () -> sumBits(mask, home));
  }

  private void sumBits(int mask, Element home) {
    Element integral = home.integral();
    api.broadcastWhole(integral, 0);
    api.constant(KernelClass.bitsOf(integral), integral.vector());
    code.visitVarInsn(ALOAD, mask);
    api.castMask(home, integral);
    api.blend(integral);
    api.operator("OR", "Associative");
    api.call(
        integral.vector(), "reduceLanes", integral.scalar(), VectorApi.operatorType("Associative"));
    if (integral == Element.INT) {
      code.visitInsn(I2L);
    }
  }

  private void row() {
    code.visitVarInsn(ILOAD, signature.row());
  }

  private void blockRows() {
    api.constant(KernelClass.ROWS, Type.INT_TYPE);
  }

  private static boolean isBytes(Input input) {
    return input instanceof Input.Array lane && Element.of(lane.dtype()) == Element.BYTE;
  }
}
