package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;
import java.util.stream.Stream;

/** Emits {@code PositionAccess}. */
record AccessEmitter(ComponentModel component) {

  private static final String READ_ONLY = "readOnlyEpoch";
  private static final String TWINS = "readOnlyTwins";

  TypeSpec emit() {
    ClassName access = component.names().access();
    TypeName locator = ParameterizedTypeName.get(RuntimeTypes.LOCATOR, component.names().pool());
    TypeSpec.Builder type =
        Code.topLevel(TypeSpec.classBuilder(access), component.isPublic())
            .addModifiers(FINAL)
            .addJavadoc(description(), component.type())
            .addSuperinterface(ParameterizedTypeName.get(RuntimeTypes.ACCESS_OF, component.type()))
            .addField(locator, "locator", PRIVATE, FINAL)
            .addField(
                FieldSpec.builder(RuntimeTypes.EPOCH, READ_ONLY, PRIVATE, FINAL)
                    .addJavadoc("Null unless it refuses writes.\n")
                    .build())
            .addField(
                FieldSpec.builder(
                        ParameterizedTypeName.get(RuntimeTypes.READERS, access),
                        TWINS,
                        PRIVATE,
                        FINAL)
                    .initializer("new $T<>()", RuntimeTypes.READERS)
                    .build())
            .addMethod(constructor(locator, true))
            .addMethod(twinConstructor(access));
    if (component.isFixable()) {
      ClassName slots = component.names().slots();
      type.addField(
              FieldSpec.builder(slots, "slots", PRIVATE, FINAL)
                  .addJavadoc("In a fixed world, in place of the locator.\n")
                  .build())
          .addMethod(constructor(RuntimeTypes.SLOTS, false));
    }
    if (isDense()) {
      type.addField(component.names().finder(), "finder", PRIVATE, FINAL).addType(finder(locator));
    }
    type.addMethod(factory(access))
        .addMethod(
            MethodSpec.methodBuilder(GeneratedNames.READ_BY)
                .addJavadoc("Returns one that refuses writes. For generated code.\n")
                .addModifiers(PUBLIC)
                .returns(access)
                .addParameter(String.class, "system")
                .addStatement("return $L.of(system, this, $T::new)", TWINS, access)
                .build());
    if (!component.is(Trait.SINGLETON)) {
      addHas(type);
    }
    // A field's own accessor wins over this.
    if (keys().size() < 2
        && component.accessors().stream().noneMatch(accessor -> accessor.takesName("ref"))) {
      addRef(type);
    }
    indexes().forEach(index -> index.addTo(type));
    for (RowCall call : RowCall.of(component)) {
      if (!component.is(Trait.SINGLETON)) {
        type.addMethod(byHandle(call));
      }
      type.addMethod(declare(call, TypeName.LONG).addCode(body(call)).build());
    }
    return type.build();
  }

  private TypeSpec finder(TypeName locator) {
    TypeName pools = ArrayTypeName.of(component.names().pool());
    return TypeSpec.classBuilder(component.names().finder())
        .addModifiers(PRIVATE, STATIC, FINAL)
        .superclass(ParameterizedTypeName.get(RuntimeTypes.FINDER, component.names().pool()))
        .addField(pools, "pools")
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(locator, "locator")
                .addStatement("super(locator)")
                .addStatement("locator.attach(this)")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("setPools")
                .addAnnotation(Override.class)
                .addModifiers(PROTECTED)
                .addParameter(pools, "pools")
                .addStatement("this.pools = pools")
                .build())
        .build();
  }

  private MethodSpec constructor(TypeName source, boolean hasTables) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PRIVATE)
            .addParameter(source, "source")
            .addStatement("this.locator = $L", hasTables ? "source" : "null")
            .addStatement("this.$L = null", READ_ONLY);
    if (component.isFixable()) {
      constructor.addStatement(
          "this.slots = $L",
          hasTables ? "null" : CodeBlock.of("($T) source.pool()", component.names().slots()));
    }
    if (isDense()) {
      constructor.addStatement(
          "this.finder = $L",
          hasTables ? CodeBlock.of("new $T(source)", component.names().finder()) : "null");
    }
    indexes().forEach(index -> constructor.addStatement(index.initializer()));
    return constructor.build();
  }

  private MethodSpec twinConstructor(ClassName access) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PRIVATE)
            .addParameter(access, "source")
            .addParameter(String.class, "system")
            .addStatement("this.locator = source.locator");
    indexes().forEach(index -> constructor.addStatement("this.$1L = source.$1L", index.name()));
    if (isDense()) {
      constructor.addStatement("this.finder = source.finder");
    }
    String epoch = "locator.epoch()";
    if (component.isFixable()) {
      constructor.addStatement("this.slots = source.slots");
      epoch = "(slots == null ? %s : slots.%s.epoch())".formatted(epoch, Node.LANE_SET);
    }
    return constructor.addStatement("this.$L = $L.readBy(system)", READ_ONLY, epoch).build();
  }

  private MethodSpec factory(ClassName access) {
    ClassName pool = component.names().pool();
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder("of")
            .addJavadoc("Returns the accessor of a world.\n")
            .addModifiers(PUBLIC, STATIC)
            .returns(access);
    String get = "return $1T.BINDING.$2L($3L).accessor($4T.class, $4T::new)";
    if (!component.isFixable()) {
      return factory
          .addParameter(RuntimeTypes.WORLD, "world")
          .addStatement(get, pool, "locator", "world", access)
          .build();
    }
    return factory
        .addParameter(RuntimeTypes.ANY_WORLD, "world")
        .beginControlFlow("if (world instanceof $T)", RuntimeTypes.WORLD)
        .addStatement(get, pool, "locator", CodeBlock.of("($T) world", RuntimeTypes.WORLD), access)
        .endControlFlow()
        .addStatement(get, pool, "slots", "world", access)
        .build();
  }

  private void addHas(TypeSpec.Builder type) {
    boolean isRelation = component.is(Trait.RELATION);
    String doc =
        "Returns whether "
            + (isRelation ? "the edge existed" : "the entity had the component")
            + " at the last update.";
    RowCall has =
        new RowCall(component.type(), "has", TypeName.BOOLEAN, List.of(), doc, "has", false);
    String answer = isRelation ? "locator.hasEdge(source, target)" : "locator.has(entity)";
    if (component.isFixable()) {
      answer = "slots == null ? " + answer + " : slots." + Node.LANE_SET + ".has(entity)";
    }
    type.addMethod(byHandle(has))
        .addMethod(declare(has, TypeName.LONG).addStatement("return $L", answer).build());
  }

  private void addRef(TypeSpec.Builder type) {
    boolean isSingleton = component.is(Trait.SINGLETON);
    String doc =
        (isSingleton
                ? "Returns a ref, for a method that takes one."
                : "Returns a ref, which looks the entity up once for many fields.")
            + " It is refused after the next update.";
    RowCall ref =
        new RowCall(component.type(), "ref", component.names().ref(), List.of(), doc, "ref", false);
    MethodSpec.Builder byBits = declare(ref, TypeName.LONG);
    if (component.isFixable()) {
      byBits
          .beginControlFlow("if (slots != null)")
          .addStatement(
              "return new $1T($Zslots, $4L,$W$3L != null ? $3L : slots.$2L.epoch(), slots.$2L.epoch().now())",
              component.names().slotCursor(),
              Node.LANE_SET,
              READ_ONLY,
              isSingleton ? "0" : "slots." + Node.LANE_SET + ".find(entity)")
          .endControlFlow();
    }
    byBits.addStatement(
        "return new $1T($Z$3L,$W$2L != null ? $2L : locator.epoch(), locator.epoch().now())",
        component.names().cursor(),
        READ_ONLY,
        pool() + ", " + row());
    if (!isSingleton) {
      type.addMethod(byHandle(ref));
    }
    type.addMethod(byBits.build());
  }

  private CodeBlock body(RowCall call) {
    CodeBlock.Builder body = CodeBlock.builder();
    boolean isSingleton = component.is(Trait.SINGLETON);
    if (call.isWrite()) {
      // Tested here too, where HotSpot's profile is this setter's own, so that a loop can drop the
      // test.
      body.beginControlFlow("if ($L != null)", READ_ONLY)
          .addStatement(
              "$T.writable($L, $L)",
              RuntimeTypes.VALUES,
              READ_ONLY,
              Code.string(component.savedName()))
          .endControlFlow();
    }
    if (component.isFixable()) {
      String row = isSingleton ? "0" : "slots." + Node.LANE_SET + ".find(entity)";
      body.beginControlFlow(isDense() ? "if (finder == null)" : "if (slots != null)")
          .addStatement(call.delegate(Medium.SLOTS, "slots", row))
          .nextControlFlow("else");
    }
    body.addStatement(call.delegate(Medium.LANES, pool(), row()));
    return component.isFixable() ? body.endControlFlow().build() : body.build();
  }

  /** Returns the code that finds the pool in a world that has tables. */
  private String pool() {
    if (keys().size() != 1) {
      return "locator.ownPool()";
    }
    return isDense()
        ? "finder.pool(finder.pools, entity)"
        : "locator.pool(locator.pools(), entity)";
  }

  private String row() {
    return switch (keys().size()) {
      case 0 -> "0";
      case 1 -> isDense() ? "finder.row(finder.pools, entity)" : "locator.row(entity)";
      default -> "locator.edge(source, target)";
    };
  }

  private boolean isDense() {
    return keys().size() == 1 && !component.is(Trait.SPARSE);
  }

  private Stream<IndexEmitter> indexes() {
    return component.indexed().stream().map(IndexEmitter::new);
  }

  private String description() {
    if (component.is(Trait.SINGLETON)) {
      return "Reads and writes a world's {@link $T}, without making a record. It stays valid.\n";
    }
    return """
        Reads and writes the {@link $T} of any %s, without making a record.

        <p>It stays valid for the life of its world. A method that takes a {@code long} takes
        {@code Entity.bits()}. All but {@code has} refuse one that is missing.
        """
        .formatted(component.is(Trait.RELATION) ? "edge" : "entity");
  }

  /** Returns the parameters that pick a row. */
  private List<String> keys() {
    if (component.is(Trait.SINGLETON)) {
      return List.of();
    }
    return component.is(Trait.RELATION) ? List.of("source", "target") : List.of("entity");
  }

  private MethodSpec byHandle(RowCall call) {
    Object[] bits =
        keys().stream()
            .map(key -> CodeBlock.of("$T.bitsOf($L)", RuntimeTypes.ENTITY, key))
            .toArray();
    return declare(call, RuntimeTypes.ENTITY)
        .addStatement(call.forward(CodeBlock.of("this.$L", call.name()), bits))
        .build();
  }

  private MethodSpec.Builder declare(RowCall call, TypeName key) {
    return call.declare(
            keys().stream()
                .map(name -> ParameterSpec.builder(key, name).build())
                .toArray(ParameterSpec[]::new))
        .addJavadoc("$L\n", call.doc());
  }
}
