package dev.lanes.ecs.processor.vector;

import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.lanes.ecs.processor.body.Type.Enumeration;
import dev.lanes.ecs.processor.kernel.Kernel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import org.objectweb.asm.Type;

/** Prints the test that a kernel's components and enums are still as it was compiled against. */
record Freshness(VectorApi api) {
  private static final Type BINDING = VectorApi.type(RuntimeTypes.COMPONENT_BINDING);

  void print(Kernel.Assumptions assumptions) {
    api.code().visitInsn(ICONST_1);
    for (ComponentModel component : assumptions.components()) {
      String pool = VectorApi.type(component.names().pool()).getInternalName();
      api.code().visitFieldInsn(GETSTATIC, pool, "BINDING", BINDING.getDescriptor());
      andMatches(BINDING, Fingerprints.of(component));
    }
    for (Enumeration constants : assumptions.enums()) {
      Type type = VectorApi.type(constants.name());
      api.callStatic(type, "values", Type.getType("[" + type.getDescriptor()));
      andMatches(Type.getType(Enum[].class), Fingerprints.of(constants));
    }
    api.code().visitInsn(IRETURN);
  }

  private void andMatches(Type subject, int fingerprint) {
    api.code().visitLdcInsn(fingerprint);
    api.callStatic(VectorApi.KERNEL, "matches", Type.BOOLEAN_TYPE, subject, Type.INT_TYPE);
    api.code().visitInsn(IAND);
  }
}
