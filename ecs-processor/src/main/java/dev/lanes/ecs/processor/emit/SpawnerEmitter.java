package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.lanes.ecs.processor.model.BundleModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Emits {@code BulletSpawner}. */
public final class SpawnerEmitter {
  private final BundleModel bundle;
  private final ClassName type;
  private final ClassName filler;
  private final NameAllocator names = new NameAllocator();

  /** The components that have values to pass. */
  private final List<BundleModel.Member> members;

  private SpawnerEmitter(BundleModel bundle) {
    this.bundle = bundle;
    type = new GeneratedNames(bundle.type()).spawner();
    filler = type.nestedClass("BatchFiller");
    members = bundle.members().stream().filter(member -> !member.isTag()).toList();
    Set<String> hidden = new LinkedHashSet<>(Identifiers.firstNames(RuntimeTypes.ENTITY));
    hidden.addAll(Identifiers.firstNames(RuntimeTypes.SPAWNS));
    bundle.members().forEach(member -> hidden.addAll(Identifiers.firstNames(pool(member))));
    hidden.forEach(names::newName);
    members.forEach(member -> names.newName(member.name(), member));
    members.forEach(member -> names.newName(member.name() + "Draft", member.component()));
    for (String own :
        List.of(
            "spawns",
            "world",
            "bundle",
            "count",
            "handles",
            "filler",
            "filled",
            "row",
            "commands",
            "draft",
            "COMPONENTS")) {
      names.newName(own, own);
    }
    names.newName("spawnBits", "spawnDraft");
  }

  public static TypeSpec emit(BundleModel bundle) {
    return new SpawnerEmitter(bundle).spawner();
  }

  private TypeSpec spawner() {
    TypeSpec.Builder spawner =
        Code.topLevel(TypeSpec.classBuilder(type), bundle.isPublic())
            .addModifiers(FINAL)
            .addJavadoc(
                "Queues entities with the components of {@link $T}. It stays valid for the life of its world.\n",
                bundle.type())
            .addSuperinterface(ParameterizedTypeName.get(RuntimeTypes.SPAWNER_OF, bundle.type()))
            .addField(components())
            .addField(RuntimeTypes.SPAWNS, own("spawns"), PRIVATE, FINAL);
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PRIVATE)
            .addParameter(RuntimeTypes.SPAWNS, own("spawns"))
            .addStatement("this.$1L = $1L", own("spawns"));
    for (BundleModel.Member member : members) {
      spawner.addField(
          ParameterizedTypeName.get(RuntimeTypes.DRAFT, pool(member)),
          draft(member),
          PRIVATE,
          FINAL);
      constructor.addStatement(
          "$L = $L.draft($T.BINDING)", draft(member), own("spawns"), pool(member));
    }
    return spawner
        .addMethod(constructor.build())
        .addMethod(factory())
        .addMethods(singles())
        .addMethod(throughCommands())
        .addField(draftType(), own("draft"), PRIVATE)
        .addMethods(drafts())
        .addMethods(batches())
        .addType(new SpawnDraftEmitter(draftType(), members, names).emit())
        .addType(fillerType())
        .build();
  }

  private MethodSpec factory() {
    return MethodSpec.methodBuilder("of")
        .addJavadoc("Returns the spawner of a world.\n")
        .addModifiers(PUBLIC, STATIC)
        .returns(type)
        .addParameter(RuntimeTypes.ANY_WORLD, own("world"))
        .addStatement("return $L", spawnerOf("world"))
        .build();
  }

  private FieldSpec components() {
    TypeName any = WildcardTypeName.subtypeOf(Object.class);
    return FieldSpec.builder(
            ArrayTypeName.of(ParameterizedTypeName.get(RuntimeTypes.COMPONENT_BINDING, any, any)),
            own("COMPONENTS"),
            PRIVATE,
            STATIC,
            FINAL)
        .initializer(
            "{$L}",
            Code.list(
                bundle.members().stream()
                    .map(member -> CodeBlock.of("$T.BINDING", pool(member)))
                    .toList()))
        .build();
  }

  private CodeBlock spawnerOf(String source) {
    return CodeBlock.of(
        "$1T.spawner($2L, $3T.class, $3T::new, $4L)",
        RuntimeTypes.SPAWNS,
        own(source),
        type,
        own("COMPONENTS"));
  }

  private MethodSpec throughCommands() {
    return method(
            "spawnWith",
            TypeName.VOID,
            "As {@code Commands.spawn}, with the bundle's tags, and with no token.")
        .addModifiers(STATIC)
        .addParameter(RuntimeTypes.COMMANDS, own("commands"))
        .addParameters(values())
        .addStatement(
            "$L$Z.spawnBits($L)",
            spawnerOf("commands"),
            Code.list(members.stream().map(names::get).toList()))
        .build();
  }

  private ClassName draftType() {
    return type.nestedClass("SpawnDraft");
  }

  private List<MethodSpec> drafts() {
    MethodSpec.Builder direct =
        method(
                "draft",
                draftType(),
                "Returns its draft, with every component back at its defaults.")
            .beginControlFlow("if ($L == null)", own("draft"))
            .addStatement("$L = new $T($L)", own("draft"), draftType(), own("spawns"))
            .endControlFlow();
    members.forEach(member -> direct.addStatement("$L.$L.reset()", own("draft"), draft(member)));
    return List.of(
        direct.addStatement("return $L", own("draft")).build(),
        method("draft", draftType(), "As the other, for a spawn through commands.")
            .addModifiers(STATIC)
            .addParameter(RuntimeTypes.COMMANDS, own("commands"))
            .addStatement("return $L.draft()", spawnerOf("commands"))
            .build());
  }

  private List<ParameterSpec> values() {
    return members.stream()
        .map(member -> ParameterSpec.builder(member.component(), names.get(member)).build())
        .toList();
  }

  private List<MethodSpec> singles() {
    List<ParameterSpec> values = values();
    MethodSpec.Builder bits =
        method("spawnBits", TypeName.LONG, "As {@code spawn}, but returns {@code Entity.bits()}.")
            .addParameters(values);
    if (!members.isEmpty()) {
      bits.addStatement("int $L = $L.row()", own("row"), own("spawns"));
    }
    for (BundleModel.Member member : members) {
      bits.addStatement(
          "$T.BINDING.store($L.pool(), $L, $L)",
          pool(member),
          draft(member),
          own("row"),
          names.get(member));
    }
    List<String> parts =
        members.stream().map(member -> own("bundle") + "." + member.name() + "()").toList();
    return List.of(
        method(
                "spawn",
                RuntimeTypes.ENTITY,
                "Queues an entity with a copy of these components, and with the bundle's tags.")
            .addParameters(values)
            .addStatement(
                "return $T.of(spawnBits($L))",
                RuntimeTypes.ENTITY,
                Code.list(members.stream().map(names::get).toList()))
            .build(),
        method(
                "spawn",
                RuntimeTypes.ENTITY,
                "Queues an entity with a copy of a bundle's components.")
            .addParameter(bundle.type(), own("bundle"))
            .addStatement("return spawn($L)", Code.list(parts))
            .build(),
        bits.addStatement("return $L.commit()", own("spawns")).build());
  }

  private List<MethodSpec> batches() {

    return List.of(
        method(
                "spawnBatch",
                TypeName.VOID,
                "Queues entities whose lanes a filler writes; or none, if that throws.")
            .addParameter(TypeName.INT, own("count"))
            .addParameter(filler, own("filler"))
            .addStatement("spawnBatch($L, null, $L)", own("count"), own("filler"))
            .build(),
        method(
                "spawnBatch",
                TypeName.VOID,
                "As the other, and then writes their {@code Entity.bits()} to the start of an array.")
            .addParameter(TypeName.INT, own("count"))
            .addParameter(long[].class, own("handles"))
            .addParameter(filler, own("filler"))
            .addStatement("$L.openBatch($L, $L)", own("spawns"), own("count"), own("handles"))
            .addStatement("boolean $L = false", own("filled"))
            .beginControlFlow("try")
            .addStatement("$L.fill($L)", own("filler"), Code.list(fillArguments()))
            .addStatement("$L = true", own("filled"))
            .nextControlFlow("finally")
            .addStatement("$L.closeBatch($L, $L)", own("spawns"), own("handles"), own("filled"))
            .endControlFlow()
            .build());
  }

  private List<Object> fillArguments() {
    List<Object> arguments = new ArrayList<>();
    members.forEach(
        member ->
            arguments.add(CodeBlock.of("$L.batchPool($T.BINDING)", own("spawns"), pool(member))));
    arguments.add(own("count"));
    return arguments;
  }

  private TypeSpec fillerType() {
    MethodSpec.Builder fill =
        MethodSpec.methodBuilder("fill")
            .addJavadoc(
                "Writes the first {@code count} rows, which start with their defaults. Nothing checks the values.\n")
            .addModifiers(PUBLIC, ABSTRACT);
    members.forEach(member -> fill.addParameter(pool(member), names.get(member)));
    fill.addParameter(TypeName.INT, own("count"));
    return TypeSpec.interfaceBuilder(filler)
        .addJavadoc("Fills the raw lanes of a batch. It must not keep them.\n")
        .addModifiers(PUBLIC)
        .addMethod(fill.build())
        .build();
  }

  private static MethodSpec.Builder method(String name, TypeName returns, String doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", doc)
        .addModifiers(PUBLIC)
        .returns(returns);
  }

  private String own(String name) {
    return names.get(name);
  }

  private String draft(BundleModel.Member member) {
    return names.get(member.component());
  }

  private static ClassName pool(BundleModel.Member member) {
    return new GeneratedNames(member.component()).pool();
  }
}
