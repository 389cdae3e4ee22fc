package dev.lanes.ecs.fixed;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.slots.RowHash;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.RowLayout;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A schema that states {@code maxEntities}, and so has a {@link FixedWorld}. */
public abstract class FixedSchema extends WorldSchema {
  private final FixedLayout layout;
  private final List<FixedLayout.Section> sections;

  /** For generated code. The sections are in the order that the schema lists them. */
  protected FixedSchema(int version, FixedLayout layout, FixedLayout.Section... sections) {
    this(version, layout, List.of(), sections);
  }

  /** For generated code. Events have no section, since they are kept beside the bytes. */
  protected FixedSchema(
      int version,
      FixedLayout layout,
      List<ComponentBinding<?, ?>> events,
      FixedLayout.Section... sections) {
    super(
        layout.schema(),
        version,
        Stream.concat(Arrays.stream(sections).map(FixedLayout.Section::component), events.stream())
            .toArray(ComponentBinding<?, ?>[]::new));
    this.layout = layout;
    this.sections = List.of(sections);
    for (FixedLayout.Section section : sections) {
      RowLayout row = section.component().rowLayout();
      if (row == null || row.hash() != section.rowHash()) {
        throw new EcsException(
            "%s has changed since schema %s laid out its bytes. Compile the schema again."
                .formatted(section.component().recordClass().getName(), layout.schema()));
      }
      if (RowHash.of(section.component()) != row.hash()) {
        throw Stale.refusal(
            "An enum in "
                + section.component().recordClass().getName()
                + " has other constants now");
      }
    }
  }

  /** Returns the most entities that a fixed world holds. */
  public final int maxEntities() {
    return layout.maxEntities();
  }

  /** Returns the length of a fixed world's state. */
  public final int byteSize() {
    return layout.byteSize();
  }

  /** Returns the hash in each state's header. Peers can exchange states if theirs are equal. */
  public final long layoutHash() {
    return layout.hash();
  }

  final FixedLayout layout() {
    return layout;
  }

  final List<FixedLayout.Section> sections() {
    return sections;
  }
}
