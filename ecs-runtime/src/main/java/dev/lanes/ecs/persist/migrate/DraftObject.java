package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.state.value.PackWriter;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/** A component, or a record nested in one, of a file that is being migrated. */
final class DraftObject extends Entries<DraftValue> implements SavedObject, DraftValue {
  private final long position;
  private Entries<?> owner;
  private String name;

  DraftObject(Entries<?> owner, String name, long position) {
    this.owner = owner;
    this.name = name;
    this.position = position;
  }

  @Override
  public ValueReader read(String field) throws SaveException {
    DraftValue value = require(field);
    // As in write("hp").writeLong(read("hp").readInt() * 10), where the write starts first.
    DraftValue current = value instanceof DraftValue.Written written ? written.current() : value;
    return PackInput.forMigration(current.pack(), placeOf(field));
  }

  @Override
  public ValueWriter write(String field) {
    PackOutput out = new PackOutput("migration", placeOf(field), LongUnaryOperator.identity());
    put(field, new DraftValue.Written(out, entries.get(field)));
    return out;
  }

  @Override
  public void move(String field, SavedObject target, String newName) throws SaveException {
    DraftObject to = (DraftObject) target;
    if (equals(to)) {
      rename(field, newName);
      return;
    }
    DraftValue value = require(field);
    to.requireAbsent(newName);
    List<SavedObject> inside = new ArrayList<>();
    value.collect(inside);
    for (Entries<?> outer = to; outer instanceof DraftObject record; outer = record.owner) {
      if (inside.contains(record)) {
        throw placeOf(field).error("a record cannot be moved into itself. Choose another target.");
      }
    }
    remove(field);
    to.put(newName, value);
  }

  @Override
  public SavedObject record(String field) throws IOException {
    if (!has(field)) {
      put(field, new DraftObject(this, field, Place.NO_POSITION));
    }
    if (open(field) instanceof DraftObject record) {
      return record;
    }
    throw placeOf(field).error("it is an array. Call records instead.");
  }

  @Override
  public List<SavedObject> records(String field) throws IOException {
    List<SavedObject> records = new ArrayList<>();
    open(field).collect(records);
    return records;
  }

  @Override
  public Packed pack() throws SaveException {
    PackWriter out = new PackWriter();
    out.writeMapHeader(entries.size());
    for (Map.Entry<String, DraftValue> field : entries.entrySet()) {
      out.writeString(field.getKey());
      out.writeRaw(field.getValue().pack().bytes());
    }
    return new Packed(out.take(), position);
  }

  @Override
  public void attach(Entries<?> newOwner, String newName) {
    owner = newOwner;
    name = newName;
  }

  @Override
  public void collect(List<SavedObject> records) {
    records.add(this);
  }

  @Override
  String what() {
    return "field";
  }

  @Override
  Place place() {
    if (owner instanceof DraftObject outer) {
      return outer.placeOf(name);
    }
    Place place = owner.place();
    place.setComponent(Wording.clip(name));
    return place;
  }

  long position() {
    return position;
  }

  void addFromFile(String field, Input in) throws IOException {
    Packed value = in.readPacked();
    putFromFile(field, new DraftValue.Closed(value), value.position());
  }

  private Place placeOf(String field) {
    Place place = place();
    place.setField(Wording.clip(path(field)));
    return place;
  }

  private String path(String field) {
    return owner instanceof DraftObject outer ? outer.path(name) + "." + field : field;
  }

  private DraftValue open(String field) throws IOException {
    DraftValue value = require(field);
    if (value instanceof DraftObject || value instanceof DraftValue.Records) {
      return value;
    }
    DraftValue opened = unpack(field, PackInput.forMigration(value.pack(), placeOf(field)));
    put(field, opened);
    return opened;
  }

  private DraftValue unpack(String field, Input in) throws IOException {
    if (in.peek() == ValueReader.Kind.ARRAY) {
      List<DraftValue> elements = new ArrayList<>();
      in.readEach(() -> elements.add(unpack(field, in)));
      return new DraftValue.Records(elements, in.position());
    }
    DraftObject record = new DraftObject(this, field, in.position());
    in.beginObject();
    while (in.hasNext()) {
      record.addFromFile(in.readName(), in);
    }
    in.endObject();
    return record;
  }
}
