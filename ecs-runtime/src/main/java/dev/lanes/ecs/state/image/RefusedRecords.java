package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.BitSet;
import java.util.function.Consumer;

/** Finds loaded values that their record's constructor refuses, as it will when they are read. */
public final class RefusedRecords {
  private final Place place;
  private final Consumer<SaveException> problems;

  public RefusedRecords(Place place, Consumer<SaveException> problems) {
    this.place = place;
    this.problems = problems;
  }

  /** Reports the first of each component, in a world that was just loaded from the image. */
  public void find(Core core, Image image) {
    BitSet reported = new BitSet();
    Part.Visitor reader =
        (part, owner, target, lanes, row) -> {
          try {
            if (!reported.get(part.id())) {
              lanes.get(row);
            }
          } catch (RuntimeException | AssertionError refused) {
            reported.set(part.id());
            enter(owner, image);
            place.setComponent(part.binding().name());
            problems.accept(
                place.locate(
                    refused,
                    Place.NO_POSITION,
                    "its record's constructor refuses the value (%s), so get would fail. Correct the file or the field's default, or mend the value in a @Migration."
                        .formatted(refused)));
          }
        };
    core.forEachOwner(owner -> core.visit(owner, reader));
    place.clear();
  }

  /** The entities of a selection have new handles, which count them. */
  private void enter(long entity, Image image) {
    place.setEntity(image.isSelection() ? 0 : entity);
    place.setOrdinal(entity == Part.NOBODY ? 0 : Handles.index(entity) + 1);
  }
}
