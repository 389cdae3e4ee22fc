package dev.lanes.ecs.run;

import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Staging;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Calls on {@code Commands} that wait to be merged. Each is a code and its operands, in arrays that
 * are used again, so that none makes garbage.
 */
final class Calls {
  enum Code {
    SPAWN,
    SPAWN_BUNDLE,
    SPAWN_PREFAB,
    DESPAWN,
    ADD,
    PUT,
    MERGE,
    REMOVE,
    RELATE,
    UNRELATE
  }

  /** The operand for the first entity of the latest prefab. */
  static final long PREFAB_ROOT = -1;

  /** The operand for an entity whose token is among the objects. */
  static final long TOKEN = -2;

  private static final Code[] CODES = Code.values();

  private final Core core;
  private final List<? extends Part<?, ?>> parts;
  private final LongList numbers = new LongList();
  private final List<Object> objects = new ArrayList<>();
  private final @Nullable Staging<?, ?>[] values;
  private final List<Staging<?, ?>> usedValues = new ArrayList<>();
  private final LaneSet<?>[] spawnLanes;
  private final int[] spawnRows;
  private int nextNumber;
  private int nextObject;
  private long prefabRoot;

  Calls(Core core) {
    this.core = core;
    parts = core.parts().all();
    values = new Staging<?, ?>[parts.size()];
    spawnLanes = new LaneSet<?>[parts.size()];
    spawnRows = new int[parts.size()];
  }

  /** Copies a value or refuses it, and returns the operand for the copy. */
  long copy(Part<?, ?> part, Record value) {
    Staging<?, ?> staging = values[part.id()];
    if (staging == null) {
      staging = new Staging<>(part.binding(), part.columns());
      values[part.id()] = staging;
      usedValues.add(staging);
    }
    int row = staging.row();
    staging.draft(0, value);
    part.checkFits(staging.lanes(), row, 0);
    staging.commit();
    return (long) part.id() << 32 | row;
  }

  /** Returns a new record of a copied value. */
  Record record(long value) {
    return lanes(value).get(row(value));
  }

  @SuppressWarnings("EnumOrdinal") // it never leaves this class
  Calls begin(Code code) {
    return number(code.ordinal());
  }

  Calls number(long number) {
    numbers.add(number);
    return this;
  }

  /** No handle is negative, so a number that is names nobody. */
  Calls entity(long entity) {
    return number(Math.max(0, entity));
  }

  Calls token(Promise token) {
    return number(TOKEN).object(token);
  }

  Calls object(Object object) {
    objects.add(object);
    return this;
  }

  /** Merges each call, even after one has failed, as a spawn does that finds a fixed world full. */
  void merge(Failures failures) {
    while (nextNumber < numbers.size()) {
      try {
        mergeNext();
      } catch (RuntimeException failure) {
        failures.add(failure);
      }
    }
  }

  void clear() {
    numbers.clear();
    objects.clear();
    nextNumber = 0;
    nextObject = 0;
    for (int i = 0; i < usedValues.size(); i++) {
      usedValues.get(i).clear();
    }
  }

  /** Each case reads all its operands before it does anything that can fail. */
  private void mergeNext() {
    Changes changes = core.changes();
    Code code = CODES[(int) nextNumber()];
    switch (code) {
      case SPAWN -> spawn();
      case SPAWN_BUNDLE -> ((BufferedSpawns) nextObject()).merge((int) nextNumber());
      case SPAWN_PREFAB -> {
        prefabRoot = 0;
        prefabRoot = ((Prefab) nextObject()).spawnBits(core.world());
      }
      case DESPAWN -> changes.tryDespawn(nextEntity());
      case ADD, PUT, MERGE -> give(code, nextEntity(), nextNumber());
      case REMOVE -> changes.tryRemove(nextEntity(), parts.get((int) nextNumber()));
      case RELATE -> changes.tryRelate(nextEntity(), (Record) nextObject(), nextEntity());
      case UNRELATE -> changes.tryUnrelate(nextEntity(), (Class<?>) nextObject(), nextEntity());
    }
  }

  private void spawn() {
    Promise token = (Promise) nextObject();
    int count = (int) nextNumber();
    for (int i = 0; i < count; i++) {
      long value = nextNumber();
      spawnLanes[i] = lanes(value);
      spawnRows[i] = row(value);
    }
    token.keep(core.changes().spawnCopy(spawnLanes, spawnRows, count));
  }

  @SuppressWarnings("unchecked") // it came with a value of its type
  private void give(Code code, long entity, long value) {
    BinaryOperator<Record> combine =
        code == Code.MERGE ? (BinaryOperator<Record>) nextObject() : null;
    if (!core.index().isAlive(entity)) {
      return;
    }
    Part<?, ?> part = parts.get((int) (value >>> 32));
    if (code == Code.ADD) {
      core.changes().addCopy(entity, part, lanes(value), row(value));
    } else if (combine != null && core.changes().willHave(entity, part)) {
      core.changes().merge(entity, record(value), combine);
    } else {
      core.changes().putCopy(entity, part, lanes(value), row(value));
    }
  }

  private LaneSet<?> lanes(long value) {
    return Objects.requireNonNull(values[(int) (value >>> 32)]).lanes();
  }

  private static int row(long value) {
    return (int) value;
  }

  private long nextNumber() {
    return numbers.get(nextNumber++);
  }

  private Object nextObject() {
    return objects.get(nextObject++);
  }

  private long nextEntity() {
    long entity = nextNumber();
    if (entity == TOKEN) {
      return ((Promise) nextObject()).bits();
    }
    return entity == PREFAB_ROOT ? prefabRoot : entity;
  }
}
