package dev.lanes.ecs.persist.match;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Names;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.state.value.Input;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds an image in today's schema from a file's entities, one by one or in bulk. */
public final class ImageBuilder implements EntitySink {
  private static final String TOO_LARGE = "its entities need";

  private final LoadContext context;
  private final Place place;
  private final boolean readsUnsaved;
  private final Kind kind;
  private final Image image;
  private final @Nullable ComponentReader[] readers;
  private final Map<BitSet, Block> blocks = new HashMap<>();
  private BitSet lastIds = new BitSet();
  private @Nullable Block lastBlock;
  private long laneBytes;

  private final BitSet components = new BitSet();
  private @Nullable ComponentReader reader;
  private long id;
  private long idPosition;
  private long target;

  /** {@code holdsUnsaved} says that the file was written with unserializable fields on purpose. */
  public ImageBuilder(LoadContext context, Image whole, Kind kind, boolean holdsUnsaved) {
    this.kind = kind;
    image = whole.of(kind);
    this.context = context;
    place = context.place();
    readsUnsaved = holdsUnsaved || context.isPatch();
    readers = new ComponentReader[context.catalog().schema().types().size()];
  }

  public Kind kind() {
    return kind;
  }

  public boolean readsUnsaved() {
    return readsUnsaved;
  }

  @Override
  public void beginEntity() {
    place.setOrdinal(kind == Kind.COMPONENT ? image.size() + 1 : 0);
    components.clear();
    id = 0;
    idPosition = Place.NO_POSITION;
  }

  @Override
  public void setId(long id, long position) {
    this.id = id;
    idPosition = position;
    place.setEntity(id);
  }

  @Override
  public void setTarget(long id) {
    target = id;
  }

  @Override
  public boolean beginComponent(String name, LongSupplier position) throws SaveException {
    Names<?> names = context.catalog().names();
    int component = names.position(name);
    if (component == Names.UNKNOWN) {
      context.drops().component(kind, name, names.current(), place, position.getAsLong());
      return false;
    }
    if (components.get(component)) {
      throw place.error(position.getAsLong(), names.givenTwice(component));
    }
    Kind today = context.catalog().get(component).kind();
    if (today != kind) {
      throw place.error(
          position.getAsLong(),
          "it has %s as %s, but that is %s. Move it in the file, or in a @Migration."
              .formatted(Wording.quote(name), kind.one(), today.one()));
    }
    components.set(component);
    reader = reader(component);
    reader.begin();
    return true;
  }

  @Override
  public void field(String name, Input in) throws IOException {
    Objects.requireNonNull(reader).field(name, in);
  }

  @Override
  public void endComponent() {
    place.setComponent("");
  }

  @Override
  public void endEntity() throws SaveException {
    place.clear();
    Block block = append(components, 1);
    int row = block.size() - 1;
    block.setId(row, id == 0 && kind == Kind.COMPONENT ? image.newProvisionalId() : id);
    if (kind == Kind.RELATION) {
      block.targets()[row] = target;
    }
    block.setPosition(row, idPosition);
    int section = 0;
    for (int c = components.nextSetBit(0); c >= 0; c = components.nextSetBit(c + 1)) {
      block.sections().get(section++).copyRow(reader(c).row(), 0, row);
    }
  }

  /** Appends rows for the caller to fill, to the block that has the components with these ids. */
  public Block append(BitSet ids, int rows) throws SaveException {
    context.limits().checkEntities((long) image.size() + rows, place, Place.NO_POSITION);
    Block block = blockOf(ids);
    laneBytes += rows * block.rowBytes();
    context.limits().checkStreamed(laneBytes, TOO_LARGE, place);
    if (rows > block.capacity() - block.size()) {
      grow(block, rows);
    }
    image.append(block, rows);
    return block;
  }

  private Block blockOf(BitSet ids) {
    if (lastBlock == null || !ids.equals(lastIds)) {
      lastIds = (BitSet) ids.clone();
      lastBlock = blocks.computeIfAbsent(lastIds, this::newBlock);
    }
    return lastBlock;
  }

  private Block newBlock(BitSet ids) {
    Stream<SavedComponent> listed = ids.stream().mapToObj(context.catalog()::get);
    return new Block(listed.map(each -> Section.blank(each, 0, context.isPatch())).toList(), 0);
  }

  private void grow(Block block, int rows) throws SaveException {
    context.limits().checkBytes(laneBytes, TOO_LARGE, place);
    int limit = block.maxRows();
    if (rows > limit - block.size()) {
      throw place.error(
          "an archetype has more than the "
              + limit
              + " rows that its arrays can hold. Use a"
              + " smaller shape, or Layout.LANES.");
    }
    block.resize(Capacity.grown(block.capacity(), block.size() + rows, limit));
  }

  private ComponentReader reader(int component) {
    ComponentReader made = readers[component];
    if (made == null) {
      made = new ComponentReader(context.catalog().get(component), context, readsUnsaved);
      readers[component] = made;
    }
    return made;
  }
}
