package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** A recipe laid out flat, with each entity at its position. It spawns copies. */
final class FlatRecipe {
  private record Piece(Recipe.Leaf leaf, int first) {}

  private record Link(int child, Variation payload, int parent) {}

  private record Visit(Recipe recipe, int first) {}

  private final int size;
  private final Resources resources;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final Map<Integer, List<Variation>> variations = new TreeMap<>();

  FlatRecipe(Recipe root) {
    size = root.size();
    resources = root.resources();
    // Not by recursion, since a parent of many children is a deep tree.
    Deque<Visit> due = new ArrayDeque<>(List.of(new Visit(root, 0)));
    while (!due.isEmpty()) {
      Visit visit = due.pop();
      visit
          .recipe
          .variations()
          .byEntity()
          .forEach(
              (entity, own) ->
                  variations.merge(
                      visit.first + entity,
                      own,
                      (outer, inner) -> Variations.merged(inner, outer)));
      if (visit.recipe.base() instanceof Recipe.Family family) {
        int child = visit.first + family.parent().size();
        links.add(new Link(child, family.link(), visit.first));
        due.push(new Visit(family.child(), child));
        due.push(new Visit(family.parent(), visit.first));
      } else {
        pieces.add(new Piece((Recipe.Leaf) visit.recipe.base(), visit.first));
      }
    }
    links.sort(Comparator.comparingInt(Link::child));
  }

  /** Returns whether its copies differ only in their entity fields, and set no singleton. */
  boolean isPlain(Core core) {
    return pieces.stream().allMatch(piece -> piece.leaf.template().isPlain())
        && links.stream().allMatch(link -> link.payload.isPlain(core))
        && variations.values().stream().flatMap(List::stream).allMatch(each -> each.isPlain(core));
  }

  /**
   * Queues a copy of every entity and edge and sets the singletons, or else does nothing. Returns
   * the handles.
   *
   * @param outside maps a reference to an entity that is not in its template
   */
  long[] spawn(Core core, Codecs codecs, LongUnaryOperator outside) throws SaveException {
    core.changes().checkUnlocked();
    long[] handles = core.index().upcoming(size);
    Copy copy;
    // Nor may a codec's update() free a slot, which would be issued first.
    core.beginIteration();
    try {
      copy = new Copy(core, codecs, handles, outside);
    } finally {
      core.endIteration();
    }
    // A codec can reach the world through a resource.
    if (handles.length > 0 && handles[0] != core.index().upcoming(1)[0]) {
      throw codecs.place().error("a codec spawned an entity. Spawn it after this call instead.");
    }
    reserve(core, copy.count());
    copy.emit(new Queuing(core));
    return handles;
  }

  /** Gives a sink the copy that has these handles. */
  void emit(Core core, long[] handles, Template.Sink sink) throws SaveException {
    new Copy(core, new Codecs(resources, new Place("Cannot spawn a prefab")), handles, outside -> 0)
        .emit(sink);
  }

  /** Also refuses a world whose schema lacks a component. */
  private void reserve(Core core, Map<ComponentBinding<?, ?>, Integer> counts) {
    Map<ComponentBinding<?, ?>, Integer> queued = new HashMap<>();
    counts.forEach(
        (binding, count) -> {
          if (Kind.of(binding) == Kind.EVENT) {
            core.events().of(binding).checkRoom(count);
          } else {
            queued.put(binding, count);
          }
        });
    core.changes().reserve(size, queued);
  }

  /** The values of one copy. Making it does all that can fail. */
  private final class Copy {
    private final long[] handles;
    private final Map<Integer, List<LaneSet<?>>> overrides = new HashMap<>();
    private final List<Template.Copy> copies = new ArrayList<>();
    private final List<LaneSet<?>> payloads = new ArrayList<>();

    Copy(Core core, Codecs codecs, long[] handles, LongUnaryOperator outside) throws SaveException {
      this.handles = handles;

      for (Map.Entry<Integer, List<Variation>> entity : variations.entrySet()) {
        List<LaneSet<?>> staged = new ArrayList<>();
        for (Variation value : entity.getValue()) {
          staged.add(value.lanes(core, Kind.COMPONENT, codecs));
        }
        overrides.put(entity.getKey(), staged);
      }
      for (Piece piece : pieces) {
        // A child may have been loaded with resources of its own.
        Codecs own =
            piece.leaf.resources().equals(resources)
                ? codecs
                : new Codecs(piece.leaf.resources().before(core.resources()), codecs.place());
        copies.add(
            piece.leaf.template().resolve(own, entity -> handles[piece.first + entity], outside));
      }
      for (Link link : links) {
        payloads.add(link.payload.lanes(core, Kind.RELATION, codecs));
      }
    }

    Map<ComponentBinding<?, ?>, Integer> count() {
      Map<ComponentBinding<?, ?>, Integer> values = new HashMap<>();
      pieces.forEach(piece -> piece.leaf.template().count(values));
      Stream.concat(overrides.values().stream().flatMap(List::stream), payloads.stream())
          .forEach(lanes -> values.merge(lanes.binding(), 1, Integer::sum));
      return values;
    }

    void emit(Template.Sink sink) {
      for (int i = 0; i < copies.size(); i++) {
        int first = pieces.get(i).first;
        copies
            .get(i)
            .emitEntities(
                sink, entity -> overrides.isEmpty() ? null : overrides.get(first + entity));
      }
      copies.forEach(copy -> copy.emitOthers(sink));
      for (int i = 0; i < links.size(); i++) {
        sink.edge(handles[links.get(i).child], payloads.get(i), 0, handles[links.get(i).parent]);
      }
    }
  }

  private record Queuing(Core core) implements Template.Sink {
    @Override
    public void entity(LaneSet<?>[] lanes, int[] rows) {
      core.changes().spawnCopy(lanes, rows, lanes.length);
    }

    @Override
    public void singleton(LaneSet<?> lanes) {
      core.parts().of(lanes.binding()).overwrite(Part.NOBODY, lanes, 0);
    }

    @Override
    public void edge(long source, LaneSet<?> payloads, int row, long target) {
      if (core.index().isAlive(target)) {
        core.changes().relateCopy(source, payloads, row, target);
      }
    }

    @Override
    public void events(LaneSet<?> lanes, int count) {
      core.events().of(lanes.binding()).append(lanes, 0, count);
    }
  }
}
