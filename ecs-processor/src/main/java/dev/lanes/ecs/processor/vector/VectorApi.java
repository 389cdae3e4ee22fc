package dev.lanes.ecs.processor.vector;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.SWAP;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Prints calls of the Vector API, all of which are the same from JDK 17 to 25. Each takes what is
 * not a parameter here from the stack.
 *
 * @param owner the kernel's class, which has a constant for each species
 */
record VectorApi(MethodVisitor code, String owner) {
  static final Type VECTOR = type("Vector");
  static final Type MASK = type("VectorMask");
  static final Type SPECIES = type("VectorSpecies");
  static final Type SHAPE = type("VectorShape");
  static final Type KERNEL = type(RuntimeTypes.KERNEL);
  static final Type CLASS = Type.getType(Class.class);
  private static final Type OBJECT = Type.getType(Object.class);

  static Type type(String simpleName) {
    return Type.getObjectType("jdk/incubator/vector/" + simpleName);
  }

  static Type type(ClassName name) {
    return Type.getObjectType(name.reflectionName().replace('.', '/'));
  }

  static Type operatorType(String family) {
    return type("VectorOperators$" + family);
  }

  void constant(String name, Type type) {
    code.visitFieldInsn(GETSTATIC, owner, name, type.getDescriptor());
  }

  /** Prints two ways to one value. HotSpot compiles only the one that its JDK takes. */
  void byJdk(Runnable recent, Runnable older) {
    Label otherwise = new Label();
    Label done = new Label();
    constant(KernelClass.IS_RECENT_JDK, Type.BOOLEAN_TYPE);
    code.visitJumpInsn(IFEQ, otherwise);
    recent.run();
    code.visitJumpInsn(GOTO, done);
    code.visitLabel(otherwise);
    older.run();
    code.visitLabel(done);
  }

  void species(Element element) {
    constant(element.name(), SPECIES);
  }

  void operator(String name, String family) {
    code.visitFieldInsn(
        GETSTATIC,
        type("VectorOperators").getInternalName(),
        name,
        operatorType(family).getDescriptor());
  }

  void call(Type receiver, String name, Type returns, Type... parameters) {
    boolean isInterface = receiver.equals(SPECIES);
    code.visitMethodInsn(
        isInterface ? INVOKEINTERFACE : INVOKEVIRTUAL,
        receiver.getInternalName(),
        name,
        Type.getMethodDescriptor(returns, parameters),
        isInterface);
  }

  void callStatic(Type type, String name, Type returns, Type... parameters) {
    code.visitMethodInsn(
        INVOKESTATIC,
        type.getInternalName(),
        name,
        Type.getMethodDescriptor(returns, parameters),
        false);
  }

  /** Prints a call that gives a vector. */
  void vectorCall(Element element, String name, Type... parameters) {
    call(element.vector(), name, element.vector(), parameters);
    pinVector(element);
  }

  /** Prints a call on a mask that gives another. */
  void maskCall(Element element, String name, Type... parameters) {
    call(MASK, name, MASK, parameters);
    pinMask(element);
  }

  void pinVector(Element element) {
    pin(element.vectorClass(), element.vector());
  }

  void pinMask(Element element) {
    pin(element.maskClass(), MASK);
  }

  /**
   * Tells HotSpot the exact class of what is on the stack. In a long kernel it would otherwise go
   * by the profiles of the API, which all kernels share, and box vectors once those are mixed.
   */
  private void pin(String exactClass, Type as) {
    // A null check, without which the cast would leave a path for null.
    code.visitInsn(DUP);
    call(OBJECT, "getClass", CLASS);
    code.visitInsn(POP);
    constant(exactClass, CLASS);
    code.visitInsn(SWAP);
    call(CLASS, "cast", OBJECT, OBJECT);
    code.visitTypeInsn(CHECKCAST, as.getInternalName());
  }

  /** Takes a species and a number. */
  void broadcast(Element element) {
    callStatic(element.vector(), "broadcast", element.vector(), SPECIES, element.scalar());
    pinVector(element);
  }

  void broadcast(Element element, Number value) {
    species(element);
    code.visitLdcInsn(value);
    broadcast(element);
  }

  void broadcastWhole(Element integral, long value) {
    broadcast(integral, integral == Element.LONG ? (Number) value : (Number) (int) value);
  }

  /** Takes a vector, the vector to blend in, and a mask. */
  void blend(Element element) {
    vectorCall(element, "blend", VECTOR, MASK);
  }

  /** Takes a vector, an operator and a vector. */
  void compare(Element element) {
    call(element.vector(), "compare", MASK, operatorType("Comparison"), VECTOR);
    pinMask(element);
  }

  /** Takes a vector, and leaves its first elements as another type. */
  void convert(Element from, Element to) {
    operator(from.name().charAt(0) + "2" + to.name().charAt(0), "Conversion");
    species(to);
    code.visitInsn(ICONST_0);
    call(from.vector(), "convertShape", VECTOR, operatorType("Conversion"), SPECIES, Type.INT_TYPE);
    pinVector(to);
  }

  void castMask(Element from, Element to) {
    if (from != to) {
      species(to);
      maskCall(to, "cast", SPECIES);
    }
  }
}
