package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Serializer;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Moves the values of one component through its generated serializer, and words what goes wrong.
 *
 * @param <P> the generated pool
 */
public final class FieldIo<P> {
  private final ComponentBinding<?, P> binding;
  private final CodecContext context;
  private final Place place;

  /** The index in each dimension that encloses the current value. */
  private final int[] at;

  private @Nullable Serializer<P> serializer;

  FieldIo(
      SavedComponent component, ComponentBinding<?, P> binding, CodecContext context, Place place) {
    this.binding = binding;
    this.context = context;
    this.place = place;
    at = new int[component.leaves().stream().mapToInt(f -> f.fullShape().length).max().orElse(0)];
  }

  /** Writes a value of a leaf that has no codec. Values are numbered in row-major order. */
  public void write(LaneSet<?> lanes, int row, SavedField leaf, int value, ValueWriter out)
      throws IOException {
    serializer().write(pool(lanes), row, leaf.node().id(), at(leaf, value), out, context);
  }

  /** Reads a value of a leaf that has no codec. */
  public void read(LaneSet<?> lanes, int row, SavedField leaf, int value, Input in)
      throws IOException {
    try {
      serializer().read(pool(lanes), row, leaf.node().id(), at(leaf, value), in, context);
    } catch (EcsException refused) {
      throw place.locate(refused, in.position(), problem(refused));
    }
  }

  /** Returns what a leaf's codec writes for a value. */
  public Packed encode(LaneSet<?> lanes, int row, SavedField leaf, int value, PackOutput out)
      throws SaveException {
    try {
      write(lanes, row, leaf, value, out);
      return out.finish(Place.NO_POSITION);
    } catch (IOException | RuntimeException thrown) {
      throw place.locate(thrown, Place.NO_POSITION, problem(thrown));
    }
  }

  /** Has a leaf's codec read a value. */
  public void decode(
      LaneSet<?> lanes,
      int row,
      SavedField leaf,
      int value,
      Packed packed,
      LongUnaryOperator references)
      throws SaveException {
    try {
      PackInput in = PackInput.forCodec(packed, references, place);
      read(lanes, row, leaf, value, in);
      in.finish();
    } catch (IOException | RuntimeException thrown) {
      throw place.locate(thrown, packed.position(), problem(thrown));
    }
  }

  private int[] at(SavedField leaf, int value) {
    int[] shape = leaf.fullShape();
    int rest = value;
    for (int dimension = shape.length - 1; dimension > 0; dimension--) {
      at[dimension] = rest % shape[dimension];
      rest /= shape[dimension];
    }
    if (shape.length > 0) {
      at[0] = rest;
    }
    return at;
  }

  @SuppressWarnings("unchecked") // the lanes are of this component
  private P pool(LaneSet<?> lanes) {
    return (P) lanes.pool();
  }

  /** Makes the serializer on first use, where a codec's constructor that throws gets a place. */
  private Serializer<P> serializer() throws SaveException {
    if (serializer == null) {
      try {
        serializer = binding.newSerializer();
      } catch (RuntimeException thrown) {
        throw place.locate(thrown, Place.NO_POSITION, "making a codec failed with " + thrown);
      }
    }
    return serializer;
  }

  private String problem(Exception thrown) {
    String message = thrown.getMessage();
    if (message == null || !(thrown instanceof EcsException || thrown instanceof SaveException)) {
      return "its codec failed with " + thrown;
    }
    // A setter's refusal starts with the component and field, which the place gives already.
    int colon = message.indexOf(": ");
    boolean hasPlace = colon > 0 && message.startsWith(binding.name() + ".");
    return hasPlace ? message.substring(colon + 2) : message;
  }
}
