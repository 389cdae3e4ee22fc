package dev.lanes.ecs.processor.body;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.RecordComponentNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Compares a record's class file with what javac writes for one that has no code of its own. */
final class CompiledRecord {
  private static final String THIS = Opcodes.ALOAD + " 0";

  private CompiledRecord() {}

  static boolean isPlain(InputStream classFile) throws IOException {
    ClassNode record = new ClassNode();
    new ClassReader(classFile).accept(record, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    List<RecordComponentNode> members =
        record.recordComponents == null ? List.of() : record.recordComponents;
    List<String> constructor = new ArrayList<>(List.of(THIS, "" + Opcodes.INVOKESPECIAL));
    int slot = 1;
    for (RecordComponentNode member : members) {
      Type type = Type.getType(member.descriptor);
      String field = " " + record.name + "." + member.name;
      constructor.addAll(
          List.of(THIS, type.getOpcode(Opcodes.ILOAD) + " " + slot, Opcodes.PUTFIELD + field));
      slot += type.getSize();
      List<String> accessor =
          List.of(THIS, Opcodes.GETFIELD + field, "" + type.getOpcode(Opcodes.IRETURN));
      if (!code(record, member.name, "()" + member.descriptor).equals(accessor)) {
        return false;
      }
    }
    constructor.add("" + Opcodes.RETURN);
    String canonical =
        members.stream()
            .map(member -> member.descriptor)
            .collect(Collectors.joining("", "(", ")V"));
    return code(record, "<init>", canonical).equals(constructor);
  }

  private static List<String> code(ClassNode record, String name, String descriptor) {
    return record.methods.stream()
        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .map(CompiledRecord::describe)
        .toList();
  }

  private static String describe(AbstractInsnNode step) {
    if (step instanceof FieldInsnNode field) {
      return step.getOpcode() + " " + field.owner + "." + field.name;
    }
    return step.getOpcode() + (step instanceof VarInsnNode local ? " " + local.var : "");
  }
}
