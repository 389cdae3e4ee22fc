package dev.lanes.ecs.inspector.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.scene.Looks.Choice;
import dev.lanes.ecs.inspector.scene.Looks.Role;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.tooling.Probe;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** The marks of the entities that have a position, and the edges among them. */
public final class Scene {
  /** A world with more sends only those near the view, and then only this many. */
  private static final int MAX_MARKS = 200_000;

  private static final int MAX_EDGES = 20_000;
  private static final int MAX_LABELS = 200;

  // A style is a colour in its low 24 bits, and these.
  private static final int COLOURED = 1 << 24;
  private static final int ROUND = 1 << 25;
  private static final int DISABLED = 1 << 26;

  private static final int[] PALETTE = {
    0x4C8DF6, 0xF0883E, 0x3FB27F, 0xE5484D, 0xA371F7, 0xD9B310, 0x2BB5C9, 0xE668B3
  };
  private static final Map<String, Integer> NAMED =
      Map.of("BLUE", 0, "ORANGE", 1, "GREEN", 2, "RED", 3, "PURPLE", 4, "YELLOW", 5);

  private final AnyWorld world;
  private final Looks looks;
  private final Area view;
  private final Area nearView;
  private final long[] candidates;
  private final List<ComponentType<?>> disabling;
  private final ObjectNode labels = Json.object();

  private final long[] entities;
  private final double[] xs;
  private final double[] ys;
  private final float[] widths;
  private final float[] heights;
  private final float[] angles;
  private final int[] styles;
  private int size;

  private final int[] sources = new int[MAX_EDGES];
  private final long[] targets = new long[MAX_EDGES];
  private final int[] relations = new int[MAX_EDGES];
  private final LongConsumer edgeAdder = this::addEdge;
  private int relation;
  private int edges;

  private final double[] bounds = {
    Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE
  };

  /** Makes room, so that the world's thread need not allocate. */
  public Scene(AnyWorld world, Looks looks, Area view, long[] candidates) {
    this.world = world;
    this.looks = looks;
    this.view = view;
    this.candidates = candidates;
    nearView = view.widened();
    disabling =
        world.schema().components().stream().filter(t -> Types.is(t, Trait.DISABLES)).toList();
    int capacity = Math.min(candidates.length, MAX_MARKS);
    entities = new long[capacity];
    xs = new double[capacity];
    ys = new double[capacity];
    widths = new float[capacity];
    heights = new float[capacity];
    angles = new float[capacity];
    styles = new int[capacity];
  }

  /** Reads one of the candidates. For the world's thread. */
  public void read(int candidate) {
    long entity = candidates[candidate];
    Point at = looks.positionOf(world, entity);
    if (at == null || !Double.isFinite(at.x() + at.y())) {
      return;
    }
    bounds[0] = Math.min(bounds[0], at.x());
    bounds[1] = Math.min(bounds[1], at.y());
    bounds[2] = Math.max(bounds[2], at.x());
    bounds[3] = Math.max(bounds[3], at.y());
    if (size == MAX_MARKS
        || (candidates.length > MAX_MARKS && !nearView.contains(at.x(), at.y()))) {
      return;
    }
    entities[size] = entity;
    xs[size] = at.x();
    ys[size] = at.y();
    angles[size] = angleOf(entity);
    styles[size] = colourOf(entity) | readSize(entity) | (isDisabled(entity) ? DISABLED : 0);
    readEdges(entity);
    size++;
  }

  /** Returns the marks in view, unless they are too many to label. */
  public int[] rowsToLabel() {
    int[] rows =
        IntStream.range(0, looks.hasLabels() ? size : 0)
            .filter(row -> view.contains(xs[row], ys[row]))
            .toArray();
    return rows.length > MAX_LABELS ? new int[0] : rows;
  }

  /** For the world's thread. */
  public void readLabel(int row) {
    String label = looks.label(world, entities[row]);
    if (!label.isEmpty()) {
      labels.put(Integer.toString(row), label);
    }
  }

  /**
   * Returns the length of a JSON header, that, and from a multiple of 8 the arrays, little-endian.
   */
  public byte[] encode() {
    ObjectNode header = Json.object().put("size", size).put("total", candidates.length);
    header.put("isCulled", candidates.length > MAX_MARKS);
    header.put("hasAllEdges", edges < MAX_EDGES).set("labels", labels);
    Arrays.stream(bounds).forEach(header.putArray("bounds")::add);
    addEdges(header.putArray("edges"));
    byte[] json = Json.bytes(header);
    int start = (Integer.BYTES + json.length + 7) & ~7;
    ByteBuffer out = ByteBuffer.allocate(start + 40 * size).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(json.length).put(json);
    out.position(start).asLongBuffer().put(entities, 0, size);
    out.position(start + 8 * size).asDoubleBuffer().put(xs, 0, size).put(ys, 0, size);
    out.position(start + 24 * size)
        .asFloatBuffer()
        .put(widths, 0, size)
        .put(heights, 0, size)
        .put(angles, 0, size);
    out.position(start + 36 * size).asIntBuffer().put(styles, 0, size);
    return out.array();
  }

  /** Returns the style of its shape. */
  private int readSize(long entity) {
    Choice choice = looks.first(Role.SIZE, world, entity);
    if (choice == null) {
      return ROUND;
    }
    boolean isRadius = choice.fields().size() < 2;
    widths[size] = (float) choice.number(world, entity, 0) * (isRadius ? 2 : 1);
    heights[size] = isRadius ? widths[size] : (float) choice.number(world, entity, 1);
    return isRadius ? ROUND : 0;
  }

  private float angleOf(long entity) {
    Choice choice = looks.first(Role.ROTATION, world, entity);
    if (choice == null) {
      return Float.NaN;
    }
    double first = choice.number(world, entity, 0);
    return (float)
        (choice.fields().size() == 1 ? first : Math.atan2(choice.number(world, entity, 1), first));
  }

  private int colourOf(long entity) {
    Choice choice = looks.first(Role.COLOUR, world, entity);
    if (choice == null) {
      return 0;
    }
    Probe field = choice.fields().get(0);
    int value = (int) (long) field.number(world, entity);
    if (field.dtype() != DType.ENUM) {
      return COLOURED | (value & 0xFFFFFF);
    }
    if (value == 0) {
      return 0;
    }
    String constant = field.field().enumConstants().get(value - 1);
    return COLOURED | PALETTE[NAMED.getOrDefault(constant, (value - 1) % PALETTE.length)];
  }

  private boolean isDisabled(long entity) {
    for (int i = 0; i < disabling.size(); i++) {
      if (world.has(entity, disabling.get(i).recordClass())) {
        return true;
      }
    }
    return false;
  }

  private void readEdges(long entity) {
    if (world instanceof World related) {
      List<ComponentType<?>> types = world.schema().relations();
      for (relation = 0; relation < types.size() && edges < MAX_EDGES; relation++) {
        Links<?> links = related.links(types.get(relation).recordClass());
        if (links.targetCount(entity) > 0) {
          links.forEachTarget(entity, edgeAdder);
        }
      }
    }
  }

  private void addEdge(long target) {
    if (edges < MAX_EDGES) {
      sources[edges] = size;
      targets[edges] = target;
      relations[edges++] = relation;
    }
  }

  /** Adds each edge's source's row, its target's slot and its relation. */
  private void addEdges(ArrayNode json) {
    for (int edge = 0; edge < edges; edge++) {
      json.add(sources[edge]).add((int) targets[edge]).add(relations[edge]);
    }
  }
}
