package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.World;
import dev.lanes.ecs.processor.bodies.Struct.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The classes of one compiled batch, by reflection. */
final class Program {
  private final ClassLoader loader;
  private final Map<Class<?>, List<Lane>> lanes = new HashMap<>();

  Program(ClassLoader loader) throws NoSuchMethodException {
    this.loader = loader;
    List<Struct> structs = new ArrayList<>(Components.COMMON);
    structs.addAll(List.of(Components.PACKED, Components.TRACE));
    for (Struct struct : structs) {
      lanes.put(type(struct.name()), Lane.allOf(struct, type(struct.name() + "Pool")));
    }
  }

  Class<?> type(String name) {
    try {
      return Class.forName(Components.PACKAGE + "." + name, false, loader);
    } catch (ClassNotFoundException missing) {
      throw new IllegalStateException(missing);
    }
  }

  World newWorld() throws ReflectiveOperationException {
    return (World) type("GameSchema").getMethod("newWorld").invoke(null);
  }

  Method system(String owner, String name) {
    return Stream.of(type(owner + "Systems").getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  List<Lane> lanes(Archetype archetype) {
    return archetype.components().stream()
        .flatMap(component -> lanes.getOrDefault(component, List.of()).stream())
        .toList();
  }

  /** Makes a record that has no arrays. */
  Record record(Struct struct, Function<Member, Number> values)
      throws ReflectiveOperationException {
    List<Object> fields = new ArrayList<>();
    for (Member member : struct.members()) {
      fields.add(
          member.nested() == null
              ? box(member.type(), values.apply(member))
              : record(member.nested(), values));
    }
    return (Record) type(struct.name()).getConstructors()[0].newInstance(fields.toArray());
  }

  /** Turns one of a {@link Flavour}'s numbers into an argument. */
  Object box(Type type, Number value) {
    return switch (type) {
      case BOOLEAN -> value.intValue() != 0;
      case BYTE -> value.byteValue();
      case SHORT -> value.shortValue();
      case CHAR -> (char) value.intValue();
      case INT -> value.intValue();
      case LONG -> value.longValue();
      case FLOAT -> value.floatValue();
      case DOUBLE -> value.doubleValue();
      case MOOD ->
          value.intValue() == 0 ? null : type("Mood").getEnumConstants()[value.intValue() - 1];
    };
  }
}
