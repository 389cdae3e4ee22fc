package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.SystemModel.Role;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Decides whether a system is called for each event or just once, and checks one that is. */
record TurnReader(ExecutableElement method, ComponentUses uses, String label) {
  /** Returns the event that it reads, if any. */
  @Nullable ClassName event(List<Parameter> parameters) {
    List<ClassName> events =
        parameters.stream().map(Parameter::component).filter(this::isEvent).distinct().toList();
    if (events.size() > 1) {
      refuse(
          "takes more than one type of event, but is called for one event at a time. Write a system for each.");
    }
    return events.isEmpty() ? null : events.get(0);
  }

  boolean isEvent(@Nullable ClassName type) {
    return uses.named().stream()
        .anyMatch(each -> ClassName.get(each).equals(type) && Traits.has(each, Trait.EVENT));
  }

  /** Returns whether anything about it asks for entities. */
  boolean selectsEntities(List<Parameter> parameters) {
    return Stream.of("with", "without", "anyOf", "changed")
            .anyMatch(key -> !annotation().classes(key).isEmpty())
        || method.getReturnType().getKind() != TypeKind.VOID
        || parameters.stream().anyMatch(this::isOfEntity);
  }

  void check(SystemModel system) {
    if (system.event() != null && selectsEntities(system.parameters())) {
      refuse(
          "is called for each event, so it has no current entity. Drop its filters, components and result, and reach entities through an accessor.");
    }
    if (system.takesTurns() && system.isParallel()) {
      refuse("visits no entities, so it has none to share among threads. Remove `parallel`.");
    }
    if (system.event() == null && annotation().states("replays")) {
      refuse(
          "reads no event, so nothing is replayed to it. Remove `replays`, or test world.isReplaying().");
    }
    if (system.event() != null
        && !system.replays()
        && (system.isBuffered() || system.takes(Role.REF) || system.takes(Role.SPAWNER))) {
      refuse(
          "skips replays, so a change that it made to the world would be lost in a rollback. Take no ref, sender, spawner or Commands, or remove `replays`.");
    }
  }

  private boolean isOfEntity(Parameter parameter) {
    return switch (parameter.role()) {
      case ENTITY, SELF -> true;
      case REF, VIEW, RECORD -> !parameter.isSingleton() && !isEvent(parameter.component());
      case WORLD, COMMANDS, SENDER, SPAWNER, RESOURCE, ACCESS, LINKS, PASSED -> false;
    };
  }

  private Annotation annotation() {
    return Annotation.on(method, ForEach.class);
  }

  private void refuse(String why) {
    uses.problems().add(method, Fault.PARAMETER, label + " " + why);
  }
}
