package dev.lanes.ecs.processor.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A generated method that reads or edits a list, set or map in place.
 *
 * @param accessor for GET and SET, the part of the element
 */
public record ElementCall(String name, Op op, @Nullable Accessor accessor) {
  public enum Op {
    SIZE,
    GET,
    SET,
    ADD,
    INSERT,
    PUT,
    INDEX_OF,
    CONTAINS,
    REMOVE,
    REMOVE_AT,
    CLEAR
  }

  public static List<ElementCall> of(Node field) {
    CollectionModel.Kind kind = CollectionModel.of(field).kind();
    String own = Identifiers.capitalize(field.accessor());
    List<ElementCall> calls = new ArrayList<>();
    calls.add(new ElementCall(field.accessor() + "Size", Op.SIZE, null));
    for (Node root : CollectionModel.of(field).roots()) {
      // A key decides its element's place, so it cannot be set.
      boolean isWritable = kind != CollectionModel.Kind.SET && !root.path().equals("key");
      int skipped = kind == CollectionModel.Kind.MAP ? 0 : root.accessor().length();
      for (Accessor part : root.shownAccessors().toList()) {
        calls.add(new ElementCall(field.accessor() + suffix(part.getter(), skipped), Op.GET, part));
        if (isWritable) {
          calls.add(
              new ElementCall("set" + own + suffix(part.node().accessor(), skipped), Op.SET, part));
        }
      }
    }
    if (kind == CollectionModel.Kind.LIST) {
      calls.add(new ElementCall("add" + own, Op.ADD, null));
      calls.add(new ElementCall("insert" + own, Op.INSERT, null));
    } else {
      calls.add(
          new ElementCall((kind == CollectionModel.Kind.SET ? "add" : "put") + own, Op.PUT, null));
      calls.add(new ElementCall("indexOf" + own, Op.INDEX_OF, null));
      calls.add(new ElementCall("contains" + own, Op.CONTAINS, null));
      calls.add(new ElementCall("remove" + own, Op.REMOVE, null));
    }
    calls.add(new ElementCall("remove" + own + "At", Op.REMOVE_AT, null));
    calls.add(new ElementCall("clear" + own, Op.CLEAR, null));
    return calls;
  }

  public boolean isWrite() {
    return switch (op) {
      case SIZE, GET, INDEX_OF, CONTAINS -> false;
      case SET, ADD, INSERT, PUT, REMOVE, REMOVE_AT, CLEAR -> true;
    };
  }

  private static String suffix(String name, int skipped) {
    return skipped > 0 ? name.substring(skipped) : Identifiers.capitalize(name);
  }
}
