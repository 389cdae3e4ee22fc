package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the sender of an event. */
final class SenderEmitter {
  /** A method has 255 slots for its receiver and parameters, and a long takes two. */
  private static final int MAX_SLOTS = 254;

  private final ComponentModel event;
  private final ClassName type;
  private final ClassName pool;
  private final NameAllocator names = new NameAllocator();

  SenderEmitter(ComponentModel event) {
    this.event = event;
    type = event.names().sender();
    pool = event.names().pool();
    Identifiers.firstNames(pool).forEach(names::newName);
    event.roots().forEach(root -> names.newName(root.field().name(), root.path()));
    Stream.of("sends", "row", "pool").forEach(own -> names.newName(own, "." + own));
  }

  TypeSpec emit() {
    TypeName sends = ParameterizedTypeName.get(RuntimeTypes.SENDS, pool);
    TypeSpec.Builder sender =
        Code.topLevel(TypeSpec.classBuilder(type), event.isPublic())
            .addModifiers(Modifier.FINAL)
            .addJavadoc(
                "Sends {@link $T} events, and makes no garbage. A system takes it as a parameter.\n",
                event.type())
            .addSuperinterface(ParameterizedTypeName.get(RuntimeTypes.SENDER_OF, event.type()))
            .addField(sends, own("sends"), Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(sends, own("sends"))
                    .addStatement("this.$1L = $1L", own("sends"))
                    .build())
            .addMethod(
                factory(
                    "of",
                    RuntimeTypes.ANY_WORLD,
                    "Returns the sender of a world, for use outside systems. It stays valid."))
            .addMethod(
                factory(
                    GeneratedNames.IN_SYSTEM,
                    RuntimeTypes.COMMANDS,
                    "Returns the sender of a system. For generated code."))
            .addMethod(whole())
            .addMethod(byFields(false));
    if (event.roots().stream().anyMatch(Node::isEntity) && 2 * event.roots().size() <= MAX_SLOTS) {
      sender.addMethod(byFields(true));
    }
    return sender.build();
  }

  private MethodSpec factory(String name, ClassName source, String doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", doc)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(type)
        .addParameter(source, "source")
        .addStatement(
            "return $1T.sender(source, $2T.BINDING, $3T.class, $3T::new)",
            RuntimeTypes.SENDS,
            pool,
            type)
        .build();
  }

  private MethodSpec whole() {
    String value = names.clone().newName("event");
    return send(
            "Sends a copy of an event.",
            CodeBlock.of("$T.BINDING.store($L, $L, $L);\n", pool, own("pool"), own("row"), value))
        .addParameter(event.type(), value)
        .build();
  }

  private MethodSpec byFields(boolean takesBits) {
    CodeBlock.Builder writes = CodeBlock.builder();
    List<ParameterSpec> parameters = new ArrayList<>();
    for (Node root : event.roots()) {
      String name = names.get(root.path());
      parameters.add(
          ParameterSpec.builder(
                  takesBits && root.isEntity() ? TypeName.LONG : root.field().type(), name)
              .build());
      writes.addStatement("$T.$L($L, $L, $L)", pool, root.setter(), own("pool"), own("row"), name);
    }
    return send(
            takesBits
                ? "As the other, with each entity's {@code Entity.bits()}."
                : "Sends an event with these fields.",
            writes.build())
        .addParameters(parameters)
        .build();
  }

  private MethodSpec.Builder send(String doc, CodeBlock writes) {
    return MethodSpec.methodBuilder("send")
        .addJavadoc("$L\n", doc)
        .addModifiers(Modifier.PUBLIC)
        .addStatement("int $L = $L.open()", own("row"), own("sends"))
        .addStatement("$T $L = $L.pool()", pool, own("pool"), own("sends"))
        .addCode(writes)
        .addStatement("$L.commit()", own("sends"));
  }

  private String own(String name) {
    return names.get("." + name);
  }
}
