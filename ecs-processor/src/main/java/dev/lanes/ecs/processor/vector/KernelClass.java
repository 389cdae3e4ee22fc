package dev.lanes.ecs.processor.vector;

import static dev.lanes.ecs.processor.vector.VectorApi.CLASS;
import static dev.lanes.ecs.processor.vector.VectorApi.SHAPE;
import static dev.lanes.ecs.processor.vector.VectorApi.SPECIES;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Type.INT_TYPE;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.kernel.Input;
import dev.lanes.ecs.processor.kernel.Kernel;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Prints a kernel's class: {@code run}, {@code exercise} to run that on scratch rows, {@code
 * isCurrent}, and the constants that fit both to the processor. All its vectors have {@code ROWS}
 * elements.
 */
public final class KernelClass {
  static final String ROWS = "ROWS";
  static final String IS_RECENT_JDK = "IS_RECENT_JDK";

  private static final int SCRATCH_ROWS = 1_024;
  private static final int LEAST_BITS = 64;
  private static final int MOST_BITS = 512;
  private static final Type MATH = Type.getType(Math.class);

  /** The element types in the order of their codes for {@code newarray}, from boolean's. */
  private static final String ARRAY_CODES = "ZCFDBSIJ";

  private final Kernel kernel;
  private final String name;
  private final Signature signature;
  private final ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);

  private KernelClass(Kernel kernel, ClassName name) {
    this.kernel = kernel;
    this.name = VectorApi.type(name).getInternalName();
    signature = new Signature(kernel.inputs());
  }

  public static byte[] print(Kernel kernel, ClassName name) {
    KernelClass type = new KernelClass(kernel, name);
    type.out.visit(Opcodes.V17, ACC_FINAL | ACC_SUPER, type.name, null, "java/lang/Object", null);
    type.method("<clinit>", "()V", type::initialise);
    type.method("run", type.signature.descriptor(), api -> new KernelLoop(kernel, api).print());
    type.method("isCurrent", "()Z", api -> new Freshness(api).print(kernel.assumptions()));
    type.method("exercise", "(II)I", type::exercise);
    return type.out.toByteArray();
  }

  /** Returns the name of the vector whose elements each have their own bit. */
  static String bitsOf(Element integral) {
    return integral.name() + "_BITS";
  }

  private void method(String method, String descriptor, Consumer<VectorApi> body) {
    MethodVisitor code = out.visitMethod(ACC_STATIC, method, descriptor, null, null);
    body.accept(new VectorApi(code, name));
    code.visitMaxs(0, 0);
  }

  private void initialise(VectorApi api) {
    readVectorModule(api);
    defineRows(api);
    defineIsRecentJdk(api);
    for (Element element : Element.values()) {
      if (kernel.isWide() || element.bits < Long.SIZE) {
        defineSpecies(api, element);
      }
    }
    if (kernel.inputs().stream().anyMatch(Input.Marks.class::isInstance)) {
      (kernel.isWide() ? List.of(Element.INT, Element.LONG) : List.of(Element.INT))
          .forEach(integral -> defineBits(api, integral));
    }
    kernel.inputs().stream()
        .map(Signature::type)
        .filter(type -> type.getSort() == Type.ARRAY)
        .distinct()
        .forEach(lane -> defineScratch(api, lane));
    api.code().visitInsn(RETURN);
  }

  /** A user's named module does not require it, and only that module can add it. */
  private void readVectorModule(VectorApi api) {
    Type module = Type.getType(Module.class);
    api.code().visitLdcInsn(Type.getObjectType(name));
    api.call(CLASS, "getModule", module);
    api.callStatic(VectorApi.KERNEL, "vectorModule", module);
    api.call(module, "addReads", module, module);
    api.code().visitInsn(POP);
  }

  private void defineRows(VectorApi api) {
    api.callStatic(SHAPE, "preferredShape", SHAPE);
    api.call(SHAPE, "vectorBitSize", INT_TYPE);
    api.callStatic(Type.getType(Integer.class), "highestOneBit", INT_TYPE, INT_TYPE);
    api.code().visitLdcInsn(MOST_BITS);
    api.callStatic(MATH, "min", INT_TYPE, INT_TYPE, INT_TYPE);
    api.code().visitLdcInsn(kernel.isWide() ? Long.SIZE : Integer.SIZE);
    api.code().visitInsn(IDIV);
    define(api, ROWS, INT_TYPE);
  }

  private void defineIsRecentJdk(VectorApi api) {
    api.callStatic(VectorApi.KERNEL, "isRecentJdk", Type.BOOLEAN_TYPE);
    define(api, IS_RECENT_JDK, Type.BOOLEAN_TYPE);
  }

  private void defineSpecies(VectorApi api, Element element) {
    MethodVisitor code = api.code();
    code.visitFieldInsn(
        GETSTATIC, element.vector().getInternalName(), "SPECIES_64", SPECIES.getDescriptor());
    api.constant(ROWS, INT_TYPE);
    code.visitLdcInsn(element.bits);
    code.visitInsn(IMUL);
    code.visitLdcInsn(LEAST_BITS);
    api.callStatic(MATH, "max", INT_TYPE, INT_TYPE, INT_TYPE);
    api.callStatic(SHAPE, "forBitSize", SHAPE, INT_TYPE);
    api.call(SPECIES, "withShape", SPECIES, SHAPE);
    define(api, element.name(), SPECIES);
    api.species(element);
    api.call(SPECIES, "vectorType", CLASS);
    define(api, element.vectorClass(), CLASS);
    api.species(element);
    api.call(SPECIES, "maskType", CLASS);
    define(api, element.maskClass(), CLASS);
  }

  private void defineBits(VectorApi api, Element integral) {
    Type vector = integral.vector();
    api.broadcastWhole(integral, 1);
    api.operator("LSHL", "Binary");
    api.broadcastWhole(integral, 0);
    api.code().visitLdcInsn(1);
    api.call(vector, "addIndex", vector, INT_TYPE);
    api.call(vector, "lanewise", vector, VectorApi.operatorType("Binary"), VectorApi.VECTOR);
    define(api, bitsOf(integral), vector);
  }

  private void defineScratch(VectorApi api, Type lane) {
    api.code().visitLdcInsn(SCRATCH_ROWS);
    int code = Opcodes.T_BOOLEAN + ARRAY_CODES.indexOf(lane.getElementType().getDescriptor());
    api.code().visitIntInsn(NEWARRAY, code);
    define(api, scratch(lane), lane);
  }

  private void define(VectorApi api, String field, Type type) {
    out.visitField(ACC_STATIC | ACC_FINAL, field, type.getDescriptor(), null, null);
    api.code().visitFieldInsn(PUTSTATIC, name, field, type.getDescriptor());
  }

  private void exercise(VectorApi api) {
    MethodVisitor code = api.code();
    for (Input input : kernel.inputs()) {
      Type type = Signature.type(input);
      switch (type.getSort()) {
        case Type.INT -> code.visitInsn(Opcodes.ICONST_0);
        case Type.LONG -> code.visitInsn(Opcodes.LCONST_0);
        case Type.FLOAT -> code.visitInsn(Opcodes.FCONST_0);
        case Type.DOUBLE -> code.visitInsn(Opcodes.DCONST_0);
        default -> api.constant(scratch(type), type);
      }
    }
    code.visitInsn(Opcodes.ICONST_0);
    code.visitVarInsn(ILOAD, 0);
    code.visitVarInsn(ILOAD, 1);
    code.visitMethodInsn(INVOKESTATIC, name, "run", signature.descriptor(), false);
    code.visitInsn(IRETURN);
  }

  private static String scratch(Type lane) {
    return "SCRATCH_" + lane.getElementType().getDescriptor();
  }
}
