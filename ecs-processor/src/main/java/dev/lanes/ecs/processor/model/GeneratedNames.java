package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** The names generated from a user's type. They follow from its name alone. */
public record GeneratedNames(ClassName source) {
  /** The method of an access class that gives a system one that refuses writes. */
  public static final String READ_BY = "readBy";

  /** The method of a sender that gives the one for a system's commands. */
  public static final String IN_SYSTEM = "inSystem";

  /** The methods of a cursor by which a loop keeps it from run to run. */
  public static final String REUSE = "reuse";

  public static final String RELEASE = "release";

  public ClassName pool() {
    return suffixed("Pool");
  }

  public ClassName view() {
    return suffixed("View");
  }

  public ClassName ref() {
    return suffixed("Ref");
  }

  public ClassName access() {
    return suffixed("Access");
  }

  /** Returns a class within the accessor, named so that it hides no type of a user's. */
  public ClassName finder() {
    return access().nestedClass(access().simpleName() + "Finder");
  }

  public ClassName sender() {
    return suffixed("Sender");
  }

  public ClassName serializer() {
    return suffixed("Serializer");
  }

  /** Returns the ref over a pool's lanes. */
  public ClassName cursor() {
    return pool().nestedClass("PoolCursor");
  }

  /** Returns the component's rows in a fixed world. */
  public ClassName slots() {
    return pool().nestedClass("PoolSlots");
  }

  public ClassName slotCursor() {
    return pool().nestedClass("PoolSlotCursor");
  }

  public ClassName layout() {
    return suffixed("Layout");
  }

  public ClassName binding() {
    return pool().nestedClass("PoolBinding");
  }

  public ClassName schema() {
    return suffixed("Schema");
  }

  public ClassName spawner() {
    return suffixed("Spawner");
  }

  public ClassName systems() {
    return suffixed("Systems");
  }

  /** Returns the class of one of a type's kernels. No one's own has such a name. */
  public ClassName kernel(int number) {
    return suffixed("Systems_Kernel" + number);
  }

  /** Returns the class of a record's {@link Stamp}. No one's own has such a name. */
  public ClassName stamp() {
    return suffixed("_LanesStamp");
  }

  /** Returns the top-level types of a component. */
  public List<ClassName> ofComponent() {
    return List.of(pool(), view(), ref(), access(), serializer());
  }

  public List<ClassName> ofEvent() {
    return List.of(pool(), view(), ref(), sender(), serializer());
  }

  private ClassName suffixed(String suffix) {
    return ClassName.get(source.packageName(), String.join("_", source.simpleNames()) + suffix);
  }
}
