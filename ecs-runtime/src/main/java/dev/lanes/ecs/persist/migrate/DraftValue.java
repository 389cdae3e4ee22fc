package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.state.value.PackWriter;
import dev.lanes.ecs.state.value.Packed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value in a draft. It stays packed unless a migration opens it. */
interface DraftValue {
  Packed pack() throws SaveException;

  /** Tells it where it now is. */
  default void attach(Entries<?> owner, String name) {}

  /** Adds the records that it has been opened into. */
  default void collect(List<SavedObject> records) {}

  /** A value as its file has it. */
  record Closed(Packed packed) implements DraftValue {
    @Override
    public Packed pack() {
      return packed;
    }
  }

  /** A value that a migration writes. */
  final class Written implements DraftValue {
    private final PackOutput out;
    private final @Nullable DraftValue replaced;
    private @Nullable Packed packed;

    Written(PackOutput out, @Nullable DraftValue replaced) {
      this.out = out;
      this.replaced = replaced;
    }

    /** Returns the value that it replaces until it is complete, and then itself. */
    DraftValue current() {
      return replaced == null || out.isComplete() ? this : replaced;
    }

    @Override
    public Packed pack() throws SaveException {
      if (packed == null) {
        packed = out.finish(Place.NO_POSITION);
      }
      return packed;
    }
  }

  /** An array of records, or of such arrays. */
  record Records(List<DraftValue> elements, long position) implements DraftValue {
    @Override
    public Packed pack() throws SaveException {
      PackWriter out = new PackWriter();
      out.writeArrayHeader(elements.size());
      for (DraftValue element : elements) {
        out.writeRaw(element.pack().bytes());
      }
      return new Packed(out.take(), position);
    }

    @Override
    public void attach(Entries<?> owner, String name) {
      elements.forEach(element -> element.attach(owner, name));
    }

    @Override
    public void collect(List<SavedObject> records) {
      elements.forEach(element -> element.collect(records));
    }
  }
}
