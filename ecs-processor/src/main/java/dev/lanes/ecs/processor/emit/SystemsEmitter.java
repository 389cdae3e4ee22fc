package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.processor.kernel.Kernel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemsModel;
import dev.lanes.ecs.processor.plan.SystemPlan;
import dev.lanes.ecs.processor.plan.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Emits {@code PhysicsSystems}: a filter and a loop for each {@code @ForEach} method. */
public final class SystemsEmitter {
  private SystemsEmitter() {}

  /**
   * Hands each kernel to {@code classes}, with the one of {@code names} that the source calls it
   * by.
   */
  public static TypeSpec emit(
      SystemsModel model,
      List<SystemPlan> plans,
      Iterator<ClassName> names,
      BiConsumer<ClassName, Kernel> classes) {
    ClassName owner = model.type();
    TypeSpec.Builder type =
        Code.topLevel(TypeSpec.classBuilder(new GeneratedNames(owner).systems()), model.isPublic())
            .addModifiers(FINAL)
            .addJavadoc("The loops of the {@code @ForEach} methods of {@link $T}.\n", owner)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    NameAllocator variables = new NameAllocator();
    namesThatVariablesWouldHide(model).forEach(variables::newName);
    NameAllocator methods = new NameAllocator();
    model.systems().stream().map(SystemModel::name).distinct().forEach(methods::newName);
    for (SystemPlan plan : plans) {
      SystemModel system = plan.system();
      String query = variables.newName(Identifiers.constantCase(system.name()));
      type.addField(
          FieldSpec.builder(RuntimeTypes.SYSTEM_QUERY, query, PRIVATE, STATIC, FINAL)
              .initializer(filter(owner, system))
              .build());
      List<Visit.Rows> vectorised = plan.rowLoopsWithKernels();
      Iterator<String> fields =
          vectorised.stream().map(rows -> variables.newName(query + "_KERNEL")).toList().iterator();
      NameAllocator locals = variables.clone();
      Iterator<ClassName> codes = reserve(vectorised.size(), names, locals);
      LoopScope scope = new LoopScope(owner, system, locals);
      Map<Visit.Rows, KernelEmitter> kernels = new HashMap<>();
      List<MethodSpec> gatherers = new ArrayList<>();
      for (Visit.Rows rows : vectorised) {
        Kernel kernel = Objects.requireNonNull(rows.kernel());
        ClassName code = codes.next();
        KernelEmitter emitter =
            new KernelEmitter(
                scope, rows, kernel, code, fields.next(), methods.newName(rows.name() + "Gather"));
        kernels.put(rows, emitter);
        type.addField(emitter.constant());
        gatherers.addAll(emitter.gathering().methods());
        classes.accept(code, kernel);
      }
      List<MethodSpec> loops = new LoopEmitter(scope, methods, query, kernels).emit(plan.loops());
      type.addMethod(loops.get(0))
          .addMethods(
              new JobEmitter(scope, plan.verdict())
                  .emit(methods.newName(system.name() + "Job"), query))
          .addMethods(loops.subList(1, loops.size()))
          .addMethods(gatherers);
    }
    return type.build();
  }

  /** Takes the names of some classes, so that no variable hides one. */
  private static Iterator<ClassName> reserve(
      int count, Iterator<ClassName> names, NameAllocator variables) {
    List<ClassName> taken = Stream.generate(names::next).limit(count).toList();
    taken.forEach(name -> variables.newName(name.simpleName()));
    return taken.iterator();
  }

  private static CodeBlock filter(ClassName owner, SystemModel system) {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(Code.string(owner.simpleName() + "." + system.name()));
    system.required().forEach(type -> arguments.add(Code.literals(List.of(type))));
    CodeBlock.Builder filter =
        CodeBlock.builder().add("$>$>\n$T.of($L)", RuntimeTypes.SYSTEM_QUERY, Code.list(arguments));
    addCondition(filter, "without", system.without());
    addCondition(filter, "anyOf", system.anyOf());
    List<ClassName> optional = components(system, SystemModel.Parameter::optional);
    List<ClassName> singletons = components(system, SystemModel.Parameter::isSingleton);
    addCondition(filter, "maybe", optional);
    if (!optional.isEmpty() || !singletons.isEmpty()) {
      filter.add("\n    .singletons($L)", Code.literals(singletons));
    }
    addCondition(filter, "sparse", system.sparse());
    addCondition(filter, "changed", system.changed());
    filter.add(system.revisitsAll() ? "\n    .revisitAll()" : "");
    filter.add(system.isParallel() ? "\n    .parallel()" : "");
    filter.add(system.isBuffered() ? "\n    .commands()" : "");
    if (system.event() != null) {
      filter.add("\n    .reads($T.class, $L)", system.event(), system.replays());
    } else if (system.takesTurns()) {
      filter.add("\n    .once()");
    }
    return filter.add("$<$<").build();
  }

  private static List<ClassName> components(
      SystemModel system, Predicate<SystemModel.Parameter> test) {
    return system.parameters().stream()
        .filter(test)
        .map(parameter -> Objects.requireNonNull(parameter.component()))
        .toList();
  }

  private static void addCondition(CodeBlock.Builder filter, String name, List<ClassName> types) {
    if (!types.isEmpty()) {
      filter.add("\n    .$L($L)", name, Code.literals(types));
    }
  }

  /** In {@code game.Physics.move()}, a variable named {@code game} would win over the package. */
  private static Set<String> namesThatVariablesWouldHide(SystemsModel model) {
    List<ClassName> types =
        new ArrayList<>(
            List.of(
                model.type(),
                new GeneratedNames(model.type()).systems(),
                RuntimeTypes.SYSTEM_QUERY,
                ClassName.get(Objects.class),
                RuntimeTypes.JOB,
                RuntimeTypes.KERNEL,
                RuntimeTypes.VALUES,
                RuntimeTypes.WORLD,
                RuntimeTypes.FIXED_WORLD));
    for (SystemModel system : model.systems()) {
      system.required().forEach(component -> types.add(new GeneratedNames(component).pool()));
      for (SystemModel.Parameter parameter : system.parameters()) {
        if (parameter.reached() != null) {
          types.add(new GeneratedNames(parameter.reached()).access());
          types.add(new GeneratedNames(parameter.reached()).pool());
        }
        if (parameter.role() == SystemModel.Role.SENDER
            || parameter.role() == SystemModel.Role.SPAWNER) {
          types.add((ClassName) parameter.type());
        }
        if (parameter.component() != null) {
          types.add(new GeneratedNames(parameter.component()).pool());
        }
      }
    }
    Set<String> names = new LinkedHashSet<>();
    types.forEach(type -> names.addAll(Identifiers.firstNames(type)));
    return names;
  }
}
