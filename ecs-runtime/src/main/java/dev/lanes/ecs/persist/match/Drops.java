package dev.lanes.ecs.persist.match;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.save.Dropped;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides whether data that the schema doesn't know may be dropped, and counts what is. */
public final class Drops {
  private record Name(String component, String field) {}

  private final boolean allowsAll;
  private final Set<String> allowed;
  private final @Nullable Consumer<SaveException> refusals;
  private final Map<Name, Long> counts = new LinkedHashMap<>();

  /**
   * Takes what may be dropped.
   *
   * @param allowed names such as "Mana" and "Stats.luck"
   * @param refusals if not null, gets each name's first refusal, which then doesn't end the load
   */
  public Drops(boolean allowsAll, Set<String> allowed, @Nullable Consumer<SaveException> refusals) {
    this.allowsAll = allowsAll;
    this.allowed = allowed;
    this.refusals = refusals;
  }

  /** Returns whether the caller has named this field, under any of its component's names. */
  public boolean isNamed(ComponentType<?> component, String field) {
    return allowed.contains(component.name() + "." + field)
        || component.formerly().stream().anyMatch(former -> allowed.contains(former + "." + field));
  }

  /** Drops or refuses a component. */
  void component(Kind kind, String name, Collection<String> known, Place place, long position)
      throws SaveException {
    Name dropped = new Name(name, "");
    if (!allowsAll && !allowed.contains(name)) {
      refuse(dropped, () -> place.error(position, unknown(kind.noun(), name, known)));
    }
    counts.merge(dropped, 1L, Long::sum);
  }

  /**
   * Drops or refuses a field.
   *
   * @param component null if the file doesn't say whose field it is
   * @param path that of the nested record that has it, or empty
   */
  public void field(
      @Nullable ComponentType<?> component,
      String path,
      String name,
      Collection<String> known,
      Place place,
      long position)
      throws SaveException {
    Name dropped =
        new Name(
            component == null ? "" : component.name(), path.isEmpty() ? name : path + "." + name);
    if (!allowsAll && (component == null || !isNamed(component, dropped.field))) {
      refuse(dropped, () -> place.error(position, unknown("field", name, known)));
    }
    counts.merge(dropped, 1L, Long::sum);
  }

  /** Counts a field of a component that has been dropped. */
  public void fieldOfDropped(String component, String name) {
    counts.merge(new Name(component, name), 1L, Long::sum);
  }

  /** Returns what has been dropped, in the order met. */
  public List<Dropped> report() {
    List<Dropped> report = new ArrayList<>();
    counts.forEach((name, count) -> report.add(new Dropped(name.component, name.field, count)));
    return report;
  }

  private void refuse(Name name, Supplier<SaveException> refusal) throws SaveException {
    if (refusals == null) {
      throw refusal.get();
    }
    if (!counts.containsKey(name)) {
      refusals.accept(refusal.get());
    }
  }

  private static String unknown(String what, String name, Collection<String> known) {
    return Wording.unknown(what, name, known)
        + " Correct the file, list the name in formerly if the "
        + what
        + " was renamed, or pass LoadOption.drop if it was removed.";
  }
}
