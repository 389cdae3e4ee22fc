package dev.lanes.ecs.processor;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.body.Body;
import dev.lanes.ecs.processor.body.BodyReader;
import dev.lanes.ecs.processor.emit.SystemsEmitter;
import dev.lanes.ecs.processor.kernel.Kernel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemsModel;
import dev.lanes.ecs.processor.plan.LoopPlanner;
import dev.lanes.ecs.processor.plan.SystemPlan;
import dev.lanes.ecs.processor.plan.Verdict;
import dev.lanes.ecs.processor.read.Compilation;
import dev.lanes.ecs.processor.read.Fault;
import dev.lanes.ecs.processor.read.Kotlin;
import dev.lanes.ecs.processor.read.Problems;
import dev.lanes.ecs.processor.read.SystemsReader;
import dev.lanes.ecs.processor.vector.KernelClass;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Generates the loops and the kernels of one type's systems. */
record SystemsJob(Compilation compilation, Problems problems, SourceFiles files) {
  /** The option that asks for a note on each system, saying whether it has a kernel. */
  static final String REPORT = "lanes.report";

  /**
   * Each takes room in the generated class, whose scalar loops alone may come near to filling it.
   */
  private static final int MAX_KERNELS = 500;

  /** Returns false after adding problems. */
  boolean run(TypeElement type) {
    int mark = problems.mark();
    BodyReader bodies = BodyReader.of(compilation.environment(), type);
    SystemsModel model =
        SystemsReader.read(
            type,
            method -> bodies == null ? Map.of() : bodies.calls(method),
            compilation,
            problems);
    if (model == null) {
      return false;
    }
    List<ExecutableElement> methods = SystemsReader.methods(type);

    boolean isCrowded =
        model.systems().stream().mapToInt(LoopPlanner::mostKernels).sum() > MAX_KERNELS;
    List<SystemPlan> plans = new ArrayList<>();
    for (SystemModel system : model.systems()) {
      ExecutableElement method = methods.get(plans.size());
      Body body = null;
      if (Kotlin.declares(type)) {
        body = Body.ofKotlin();
      } else if (bodies != null) {
        body =
            isCrowded
                ? bodies.refuse(
                    method, "its class has more than " + MAX_KERNELS + " loops; split it")
                : bodies.read(method, system);
      }
      SystemPlan plan = LoopPlanner.plan(system, body);
      plans.add(plan);
      if (system.needsKernel() && plan.verdict() instanceof Verdict.Scalar scalar) {
        problems.add(
            method,
            Fault.NOT_VECTORISED,
            "%s gets no kernel: %s. Change that, put it under a rare condition, or remove `vectorised`."
                .formatted(label(type, system), scalar.obstacle()));
      }
    }
    if (problems.anySince(mark) || !write(type, model, plans)) {
      return false;
    }
    for (int i = 0; i < plans.size(); i++) {
      report(label(type, plans.get(i).system()) + ": " + plans.get(i).verdict(), methods.get(i));
      warnIfHiddenByKapt(type, plans.get(i), methods.get(i));
    }
    return true;
  }

  private boolean write(TypeElement type, SystemsModel model, List<SystemPlan> plans) {
    Map<ClassName, Kernel> kernels = new LinkedHashMap<>();
    Iterator<ClassName> names =
        Stream.iterate(0, number -> number + 1)
            .map(new GeneratedNames(model.type())::kernel)
            .filter(name -> !compilation.isTaken(name))
            .iterator();
    var source = SystemsEmitter.emit(model, plans, names, kernels::put);
    Map<ClassName, byte[]> classes = new LinkedHashMap<>();
    kernels.forEach((name, kernel) -> classes.put(name, KernelClass.print(kernel, name)));
    return files.write(type, List.of(source)) && files.writeClasses(type, classes);
  }

  private void report(String text, ExecutableElement method) {
    ProcessingEnvironment environment = compilation.environment();
    Map<String, String> options = environment.getOptions();
    if (options.containsKey(REPORT) && !"false".equalsIgnoreCase(options.get(REPORT))) {
      environment.getMessager().printMessage(Diagnostic.Kind.NOTE, text, method);
    }
  }

  /** Gradle's incremental kapt hides the trees. It follows no method body, so that is as well. */
  private void warnIfHiddenByKapt(TypeElement type, SystemPlan plan, ExecutableElement method) {
    ProcessingEnvironment environment = compilation.environment();
    if (plan.system().needsKernel()
        && plan.verdict() instanceof Verdict.Unseen
        && Kotlin.isKapt(environment)) {
      String text =
          ("%s %s gets no kernel, since kapt hides its source. Add `kapt.incremental.apt=false` to"
                  + " gradle.properties, and `tasks.compileJava { classpath +="
                  + " files(layout.buildDirectory.dir(\"tmp/kapt3/classes/main\")) }` to build.gradle.kts.")
              .formatted(Fault.SETUP.tag(), label(type, plan.system()));
      environment.getMessager().printMessage(Diagnostic.Kind.WARNING, text, method);
    }
  }

  private static String label(TypeElement type, SystemModel system) {
    return type.getSimpleName() + "." + system.name();
  }
}
