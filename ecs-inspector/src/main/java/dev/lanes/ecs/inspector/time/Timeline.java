package dev.lanes.ecs.inspector.time;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.ecs.tooling.Jobs;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot after each frame and each edit. The world's thread keeps and restores them, and server
 * threads read them through worlds of their own.
 */
public final class Timeline {
  private static final int MAX_WATCHED = 256;

  /** For the objects around a snapshot's arrays. */
  private static final int OVERHEAD_BYTES = 8 << 10;

  private final AnyWorld world;
  private final Types types;
  private final @Nullable Jobs jobs;
  private final Moments moments;
  private final Tracer tracer;
  private List<Watched> watched = List.of();
  private long keptFrame = -1;
  private long keptRevision;
  private boolean hasSought;
  private long tooLarge;

  /** Keeps nothing yet. */
  public Timeline(AnyWorld world, Types types, @Nullable Schedule schedule, long budget) {
    this.world = world;
    this.types = types;
    jobs = schedule == null ? null : Jobs.of(schedule);
    moments = new Moments(budget);
    tracer = new Tracer(world);
  }

  /** Returns whether a frame has run or an edit been made since the present moment. */
  public boolean lacks(long frame, long revision) {
    return frame != keptFrame || revision != keptRevision;
  }

  /**
   * Returns whether no job has run and no edit been made since then, as in a game's own pause. A
   * frame that goes on from the past is never idle, since it ends the moments that followed.
   */
  public boolean isIdle(long revision) {
    return jobs != null && revision == keptRevision && tracer.isIdle() && !moments.hasLater();
  }

  /** Adds the world's state after the present moment, and drops any that followed that. */
  public void keep(long frame, long revision) {
    keptFrame = frame;
    keptRevision = revision;
    Trace trace = tracer.end();
    // A snapshot's arrays are no longer than the world's.
    long bytes = world.memory().bytes() + OVERHEAD_BYTES;
    tooLarge = moments.fits(bytes) ? 0 : bytes;
    Moment spare = moments.makeRoom(bytes);
    if (tooLarge == 0) {
      Snapshot snapshot = spare == null ? new Snapshot() : spare.snapshot();
      world.capture(snapshot);
      moments.add(frame, snapshot, spare == null ? bytes : Math.max(bytes, spare.bytes()), trace);
    }
  }

  /** Says that a frame is about to run. */
  public void beginFrame() {
    if (hasSought) {
      hasSought = false;
      world.endReplay();
    }
    if (jobs != null) {
      jobs.setListener(tracer);
    }
    tracer.begin(watched);
  }

  /** From the next frame on, notes who writes an entity's values, and the singletons'. */
  public void watch(Entity entity) {
    Stream<Watched> own =
        world.componentsOf(entity).stream()
            .flatMap(type -> values(world.schema().component(type), entity.bits()));
    Stream<Watched> shared =
        Types.singletons(world.schema()).stream().flatMap(type -> values(type, 0));
    watched = Stream.concat(own, shared).limit(MAX_WATCHED).toList();
  }

  /** Restores the kept moment that is nearest to a number, and returns its frame. */
  public long seek(LongUnaryOperator fromPresent) {
    Moment moment = moments.moveTo(fromPresent);
    keptFrame = moment.frame();
    hasSought = true;
    world.restore(moment.snapshot());
    return moment.frame();
  }

  /** Describes its extent. */
  public JsonNode toJson() {
    return moments.toJson().put("tooLarge", tooLarge);
  }

  /** Describes what led to the present moment. For a server thread. */
  public JsonNode changes(@Nullable Entity entity, @Nullable Watched field) {
    return moments.read(
        (all, present) -> {
          if (present < 1) {
            throw Refusal.invalid("The timeline holds nothing before this moment.");
          }
          return new Comparison(types, all.get(present - 1), all.get(present))
              .toJson(entity, field);
        });
  }

  /** Gives a number's value at each moment after one. For a server thread. */
  public JsonNode plot(Watched field, long after) {
    DType dtype = field.probe().dtype();
    if (!field.probe().isNumber() && dtype != DType.BOOL && dtype != DType.ENUM) {
      throw Refusal.invalid("Only a number, a flag or an enum can be plotted.");
    }
    return moments.read(
        (all, present) -> {
          List<Moment> later = all.stream().filter(moment -> moment.number() > after).toList();
          ObjectNode json = Json.object();
          ArrayNode values = json.putArray("values");
          if (later.isEmpty()) {
            return json.put("first", after + 1);
          }
          AnyWorld past = later.get(0).snapshot().toWorld();
          for (Moment moment : later) {
            past.restore(moment.snapshot());
            double value =
                field.isIn(past) ? field.probe().number(past, field.owner()) : Double.NaN;
            values.add(Double.isFinite(value) ? Double.valueOf(value) : null);
          }
          return json.put("first", later.get(0).number());
        });
  }

  /** Lets go of the schedule and the snapshots. Any thread may call it. */
  public void detach() {
    if (jobs != null) {
      jobs.setListener(null);
    }
    moments.clear();
  }

  /** Leaves out objects and collections, which change in place. */
  private Stream<Watched> values(ComponentType<?> type, long owner) {
    return types.probes(type).stream()
        .filter(probe -> probe.dtype() != DType.OBJECT)
        .limit(MAX_WATCHED)
        .map(probe -> new Watched(probe, owner));
  }
}
