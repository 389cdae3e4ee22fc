package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.Sharing;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.Worlds;
import dev.lanes.ecs.processor.plan.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Emits the method that gives a system to a schedule. */
record JobEmitter(LoopScope scope, Verdict verdict) {
  List<MethodSpec> emit(String name, String query) {
    MethodSpec job = job(name, query, Set.of());
    return scope.system().injectsSpawners()
        ? List.of(job, job(name, query, scope.spawners()))
        : List.of(job);
  }

  private MethodSpec job(String name, String query, Set<String> leftOut) {
    SystemModel system = scope.system();
    Parameter dt = system.timeStep();
    String step = dt == null ? scope.local("dt") : scope.of(dt);
    List<ParameterSpec> all =
        scope.callerParameters().stream().filter(each -> !leftOut.contains(each.name())).toList();
    List<ParameterSpec> given =
        all.stream().skip(1).filter(each -> !each.name().equals(step)).toList();
    List<Object> arguments = new ArrayList<>(all.stream().map(ParameterSpec::name).toList());
    if (system.worlds() != Worlds.ANY) {
      arguments.set(
          0,
          CodeBlock.of(
              "$L.require($L, $T.class)", query, arguments.get(0), system.worlds().type()));
    }
    CodeBlock.Builder job =
        CodeBlock.builder()
            .add(
                "$T.$L($Z$L,$W($L, $L) ->$W$L($L))",
                RuntimeTypes.JOB,
                dt != null && dt.type().equals(TypeName.DOUBLE) ? "ofDouble" : "of",
                Code.string(scope.label()),
                scope.local("world"),
                step,
                CodeBlock.of("$T.$L", new GeneratedNames(scope.owner()).systems(), system.name()),
                Code.list(arguments));
    Sharing sharing = system.sharing();
    if (!sharing.runsAlone()) {
      job.add(
          "\n.reads($L)\n.writes($L)",
          Code.literals(sharing.reads()),
          Code.literals(sharing.writes()));
    }
    CodeBlock explained =
        verdict instanceof Verdict.Scalar scalar
            ? CodeBlock.of(
                "$L.scalar($Z$L,$W$L)",
                query,
                job.build(),
                Code.string(scalar.obstacle().toString()))
            : job.build();
    return MethodSpec.methodBuilder(name)
        .addJavadoc(
            "Returns {@code $L} for a schedule$L.\n",
            system.name(),
            sharing.runsAlone() ? ", in which it runs alone" : "")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(RuntimeTypes.JOB)
        .addParameters(given)
        .varargs(system.isVarargs())
        .addStatement(
            system.event() == null
                ? CodeBlock.of("return $L", explained)
                : CodeBlock.of("return $L.reader($L)", query, explained))
        .build();
  }
}
