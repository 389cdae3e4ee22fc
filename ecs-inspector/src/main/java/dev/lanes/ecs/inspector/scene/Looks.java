package dev.lanes.ecs.inspector.scene;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.tooling.Probe;
import dev.lanes.ecs.tooling.Worlds;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields that place, draw and label entities. */
public final class Looks {
  /** What a field decides. */
  public enum Role {
    POSITION,
    SIZE,
    ROTATION,
    COLOUR,
    LABEL
  }

  /** The fields, or with none a constant, that decide something for those with a component. */
  public record Source(
      Role role, Class<? extends Record> component, List<String> fields, double constant) {}

  /** A source whose fields have been found. */
  record Choice(ComponentType<?> type, List<Probe> fields, double constant) {
    double number(AnyWorld world, long entity, int field) {
      return fields.isEmpty() ? constant : fields.get(field).number(world, entity);
    }
  }

  /** What the game has said of its viewport. */
  public record Plan(List<Source> sources, boolean isYUp) {}

  private static final int MAX_LABEL_LENGTH = 200;

  private final Map<Role, List<Choice>> sources = new EnumMap<>(Role.class);
  private final boolean isYUp;

  /** Refuses a field that does not exist, or cannot serve. With no plan, it has only labels. */
  public Looks(Types types, @Nullable Plan plan) {
    for (Role role : Role.values()) {
      sources.put(role, new ArrayList<>());
    }
    isYUp = plan != null && plan.isYUp();
    for (Source source : plan == null ? List.<Source>of() : plan.sources()) {
      ComponentType<?> type = componentOf(types, source);
      List<Probe> fields =
          source.fields().stream().map(path -> find(types, type, source.role(), path)).toList();
      of(source.role()).add(new Choice(type, fields, source.constant()));
    }
    for (ComponentType<?> type : types.schema().components()) {
      if (!Types.is(type, Trait.SINGLETON) && type.fields().stream().anyMatch(Looks::isName)) {
        of(Role.LABEL).add(new Choice(type, List.of(types.probe(type, "name")), 0));
      }
    }
  }

  /** Returns whether entities have a position. */
  public boolean hasViewport() {
    return !of(Role.POSITION).isEmpty();
  }

  /** Returns whether a position is rounded to a whole number. */
  public boolean hasWholePositions() {
    return hasViewport() && position().stream().anyMatch(Looks::isWhole);
  }

  /** Returns whether y is drawn upwards. */
  public boolean isYUp() {
    return isYUp;
  }

  /** Returns whether any entity can have a label. */
  public boolean hasLabels() {
    return !of(Role.LABEL).isEmpty();
  }

  /** Returns the fields of x and y. */
  public List<Probe> position() {
    if (!hasViewport()) {
      throw Refusal.invalid("This game has no viewport. It needs InspectorOption.viewport.");
    }
    return of(Role.POSITION).get(0).fields();
  }

  /** Returns the entities that have a position. */
  public Query placed(AnyWorld world) {
    return world.query(position().get(0).type().recordClass()).withDisabled();
  }

  /** Returns an entity's position, if it has one. */
  public @Nullable Point positionOf(AnyWorld world, long entity) {
    List<Probe> axes = position();
    return axes.get(0).isIn(world, entity)
        ? new Point(axes.get(0).number(world, entity), axes.get(1).number(world, entity))
        : null;
  }

  /** Returns an entity's label, or an empty string. */
  public String label(AnyWorld world, long entity) {
    Choice choice = first(Role.LABEL, world, entity);
    if (choice == null) {
      return "";
    }
    Probe field = choice.fields().get(0);
    String label = Objects.toString(field.text(field.read(world, entity)), "");
    return label.substring(0, Math.min(label.length(), MAX_LABEL_LENGTH));
  }

  /** Returns the first choice whose component an entity has. */
  @Nullable Choice first(Role role, AnyWorld world, long entity) {
    List<Choice> choices = of(role);
    for (int i = 0; i < choices.size(); i++) {
      if (Worlds.has(world, choices.get(i).type(), entity)) {
        return choices.get(i);
      }
    }
    return null;
  }

  private List<Choice> of(Role role) {
    return Objects.requireNonNull(sources.get(role));
  }

  private static ComponentType<?> componentOf(Types types, Source source) {
    ComponentType<?> type = types.schema().component(source.component());
    if (!Types.isComponent(type)) {
      throw new EcsException(
          "The viewport cannot use %s, which no entity has. Choose a component."
              .formatted(type.name()));
    }
    return type;
  }

  private static Probe find(Types types, ComponentType<?> type, Role role, String path) {
    List<Probe> usable = types.probes(type).stream().filter(probe -> suits(probe, role)).toList();
    return usable.stream()
        .filter(probe -> probe.path().equals(path))
        .findFirst()
        .orElseThrow(
            () ->
                new EcsException(
                    "The viewport cannot take an entity's %s from %s.%s. Choose %s."
                        .formatted(
                            role.name().toLowerCase(Locale.ROOT),
                            type.name(),
                            path,
                            usable.isEmpty()
                                ? "another component"
                                : "among " + usable.stream().limit(20).map(Probe::path).toList())));
  }

  private static boolean suits(Probe probe, Role role) {
    DType dtype = probe.dtype();
    return switch (role) {
      case POSITION, SIZE, ROTATION -> probe.isNumber();
      case COLOUR -> dtype == DType.ENUM || isWhole(probe);
      case LABEL -> dtype != DType.OBJECT;
    };
  }

  private static boolean isName(FieldInfo field) {
    return field.name().equals("name") && field.dtype() == DType.STRING && field.shape().isEmpty();
  }

  private static boolean isWhole(Probe probe) {
    return probe.isNumber() && probe.dtype() != DType.FLOAT32 && probe.dtype() != DType.FLOAT64;
  }
}
