package dev.lanes.ecs.persist;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.spi.Serializer;
import dev.lanes.ecs.storage.ComponentStore;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What reading and writing one component share.
 *
 * @param <P> the generated pool
 */
abstract class ComponentWalk<P> {
  final ComponentStore<?, P> store;
  final SavedField.Group fields;
  final CodecContext context;

  /** The index in each dimension that encloses the current value. */
  final int[] at;

  private @Nullable Serializer<P> serializer;

  ComponentWalk(ComponentStore<?, P> store, CodecContext context) {
    this.store = store;
    this.context = context;
    fields = new SavedField.Group("", store.binding().fields());
    at = new int[fields.rank()];
  }

  /** Makes the serializer on first use, where a codec's constructor that throws gets a place. */
  final Serializer<P> serializer() {
    if (serializer == null) {
      serializer = store.binding().newSerializer();
    }
    return serializer;
  }

  /** Words what a serializer or its codec threw. */
  final String problem(SavedField field, Exception thrown) {
    String message = thrown.getMessage();
    if (message != null && (thrown instanceof EcsException || thrown instanceof SaveException)) {
      // A setter's refusal starts with the component and field, which the place gives already.
      int colon = message.indexOf(": ");
      boolean hasPlace = colon > 0 && message.startsWith(store.binding().name() + ".");
      return hasPlace ? message.substring(colon + 2) : message;
    }
    if (field.hasCodec) {
      return "its codec failed with " + thrown;
    }
    // Without a codec it is the stream that failed, or a raw lane holds a bad enum code.
    return thrown instanceof IOException && message != null ? message : thrown.toString();
  }
}
