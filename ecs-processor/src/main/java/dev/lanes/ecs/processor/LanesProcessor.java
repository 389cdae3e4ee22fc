package dev.lanes.ecs.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Arg;
import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Formerly;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Maybe;
import dev.lanes.ecs.annotations.Meta;
import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.annotations.Uses;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.read.Compilation;
import dev.lanes.ecs.processor.read.Fault;
import dev.lanes.ecs.processor.read.Problems;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Generates the code for {@code @Component}, {@code @Relation}, {@code @Bundle}, {@code @Schema}
 * and {@code @ForEach}.
 *
 * <p>A type that has a problem is read again each round, since the problem may be a type that is
 * not generated yet, and is reported only in the last. An earlier error would end processing before
 * the rest was checked, and bury the real errors under a "cannot find symbol" for each ref.
 */
@AutoService(Processor.class)
public final class LanesProcessor extends AbstractProcessor {
  /** A type by name, since its element does not outlive the round. */
  private record Waiting(String module, String type) {}

  private final Map<Job, Set<Waiting>> waiting = new EnumMap<>(Job.class);

  @SuppressWarnings("NullAway.Init") // set in init
  private Compilation compilation;

  /** For the compiler. */
  public LanesProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    compilation = new Compilation(environment);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(Component.class.getPackageName() + ".*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(SystemsJob.REPORT);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // unclaimed, they draw -Xlint:processing warnings
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
      compilation.addSource(type);
      if (!compilation.isGenerated(ClassName.get(type))) {
        enqueue(Job.NAME, type);
      }
    }
    collect(round);
    Problems problems = new Problems();
    waiting.forEach((job, types) -> types.removeIf(type -> attempt(job, type, problems)));
    if (round.processingOver()) {
      problems.report(processingEnv.getMessager());
    }
    return true;
  }

  private void collect(RoundEnvironment round) {
    round
        .getElementsAnnotatedWithAny(
            Set.of(Field.class, Meta.class, Meta.List.class, Formerly.class, Indexed.class))
        .forEach(field -> enqueue(Job.FIELDS, field));
    for (TypeElement type :
        ElementFilter.typesIn(
            round.getElementsAnnotatedWithAny(Set.of(Component.class, Relation.class)))) {
      enqueue(Job.COMPONENT, type);
      new GeneratedNames(ClassName.get(type)).ofComponent().forEach(compilation::await);
    }
    for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Event.class))) {
      enqueue(Job.COMPONENT, type);
      new GeneratedNames(ClassName.get(type)).ofEvent().forEach(compilation::await);
    }
    round
        .getElementsAnnotatedWithAny(Set.of(Schema.class, Migration.class))
        .forEach(element -> enqueue(Job.SCHEMA, element));
    for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Bundle.class))) {
      enqueue(Job.BUNDLE, type);
      compilation.await(new GeneratedNames(ClassName.get(type)).spawner());
    }
    round
        .getElementsAnnotatedWithAny(
            Set.of(ForEach.class, Maybe.class, Arg.class, Res.class, Self.class, Uses.class))
        .forEach(member -> enqueue(Job.SYSTEMS, member));
  }

  /** Queues the element if it is a type, and otherwise the type that declares it. */
  private void enqueue(Job job, Element element) {
    if (element instanceof TypeElement type) {
      ModuleElement module = compilation.elements().getModuleOf(type);
      String moduleName = module == null ? "" : module.getQualifiedName().toString();
      waiting
          .computeIfAbsent(job, key -> new LinkedHashSet<>())
          .add(new Waiting(moduleName, type.getQualifiedName().toString()));
    } else if (element.getEnclosingElement() != null) {
      enqueue(job, element.getEnclosingElement());
    }
  }

  /** Returns whether the job is finished with. */
  private boolean attempt(Job job, Waiting name, Problems problems) {
    Elements elements = compilation.elements();
    ModuleElement module = elements.getModuleElement(name.module());
    TypeElement type =
        module == null
            ? elements.getTypeElement(name.type())
            : elements.getTypeElement(module, name.type());
    if (type == null) {
      // A duplicate or broken declaration, which the compiler reports.
      return true;
    }
    if (job.needsRuntime() && compilation.find(RuntimeTypes.WORLD, type) == null) {
      problems.add(
          type,
          Fault.SETUP,
          "Generated code needs the Lanes runtime. Add dev.lanes:ecs-runtime to the class path and,"
              + " in a named module, `requires dev.lanes.ecs;`.");
      return false;
    }
    try {
      SourceFiles files = new SourceFiles(processingEnv.getFiler(), compilation, problems);
      return job.run(type, compilation, problems, files);
    } catch (RuntimeException bug) {
      StringWriter trace = new StringWriter();
      bug.printStackTrace(new PrintWriter(trace));
      problems.add(
          type,
          Fault.INTERNAL,
          "Lanes failed on " + name.type() + ". Please report this with its source: " + trace);
      return false;
    }
  }
}
