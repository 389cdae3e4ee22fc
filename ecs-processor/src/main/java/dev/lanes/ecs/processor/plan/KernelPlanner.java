package dev.lanes.ecs.processor.plan;

import dev.lanes.ecs.processor.body.Body;
import dev.lanes.ecs.processor.body.Obstacle;
import dev.lanes.ecs.processor.kernel.Kernel;
import dev.lanes.ecs.processor.kernel.Outcome;
import dev.lanes.ecs.processor.kernel.Translator;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.Worlds;
import dev.lanes.ecs.processor.plan.Binding.Presence;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which of a system's row loops get kernels. */
final class KernelPlanner {
  private final SystemModel system;
  private final @Nullable Body body;
  private final Set<Obstacle> obstacles = new LinkedHashSet<>();
  private boolean hasKernel;

  KernelPlanner(SystemModel system, @Nullable Body body) {
    this.system = system;
    this.body = body;
  }

  @Nullable Kernel plan(RowSource source, List<Binding> bindings) {
    if (body == null) {
      return null;
    }
    String objection = body.objection() != null ? body.objection() : objection(source, bindings);
    if (objection != null) {
      // Any other system has a loop over lanes too, and that is the one to speak of.
      if (source.medium() == Medium.LANES || system.worlds() == Worlds.FIXED) {
        obstacles.add(new Obstacle(body.line(), objection));
      }
      return null;
    }
    Set<Parameter> absent =
        bindings.stream()
            .filter(binding -> binding.presence() == Presence.NEVER)
            .map(Binding::parameter)
            .collect(Collectors.toSet());
    Outcome outcome = Translator.translate(system, body, absent);
    if (outcome instanceof Outcome.Blocked blocked) {
      obstacles.add(blocked.obstacle());
    }
    if (!(outcome instanceof Outcome.Translated translated)) {
      return null;
    }
    hasKernel = true;
    obstacles.addAll(translated.kernel().fallbacks());
    return translated.kernel();
  }

  /** Returns the verdict on the loops planned so far. */
  Verdict verdict() {
    if (body == null) {
      return new Verdict.Unseen();
    }
    if (hasKernel) {
      return new Verdict.Vectorised(List.copyOf(obstacles));
    }
    return new Verdict.Scalar(
        obstacles.stream().findFirst().orElse(new Obstacle(body.line(), "it does nothing")));
  }

  private @Nullable String objection(RowSource source, List<Binding> bindings) {
    return switch (source) {
      case TURNS, SLOT_TURNS -> "it visits no entities";
      case SLOT_RUNS -> "it runs on a fixed world, which has no lanes";
      case ARCHETYPES, RANGES, LISTS -> {
        if (system.filtersRows()) {
          yield "it skips rows, by `changed` or by a relation";
        }
        if (system.takesSparse()) {
          yield "it takes a sparse component, whose values are not beside the others";
        }
        yield bindings.stream().anyMatch(binding -> binding.presence() == Presence.WITH_POOL)
            ? "it has more than " + LoopPlanner.MAX_SPECIALISED_OPTIONALS + " @Maybe parameters"
            : null;
      }
    };
  }
}
