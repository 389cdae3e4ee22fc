package dev.lanes.ecs.processor.body;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.model.ComponentModel;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The type of an expression. */
public sealed interface Type {
  /** Returns a record at or within this type that may run code when it is made or read. */
  default @Nullable Foreign foreignRecord() {
    if (this instanceof Struct struct) {
      return struct.members().stream()
          .flatMap(member -> Stream.ofNullable(member.type().foreignRecord()))
          .findFirst()
          .orElse(null);
    }
    if (this instanceof Array array) {
      return array.element().foreignRecord();
    }
    return this instanceof Foreign foreign && foreign.isRecord() ? foreign : null;
  }

  /** The numeric ones are in the order of promotion. */
  enum Primitive implements Type {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE
  }

  /** Types with nothing more to know of them. */
  enum Simple implements Type {
    VOID,
    NULL,
    ENTITY
  }

  /** An enum, with the names of its constants. */
  record Enumeration(ClassName name, List<String> constants) implements Type {}

  /** A record whose constructor and accessors only store and return its members. */
  record Struct(ClassName name, List<Member> members) implements Type {}

  /** A field of a {@link Struct}. */
  record Member(String name, Type type) {}

  /** An array. */
  record Array(Type element) implements Type {}

  /** A generated ref or view. */
  record Cursor(ComponentModel component, boolean writes) implements Type {}

  /** The generated access class of a component that entities have. */
  record Access(ComponentModel component) implements Type {}

  /**
   * Any other. Its values can be handed on, but not used.
   *
   * @param description finishes "it uses ..."
   */
  record Foreign(String description, boolean isRecord) implements Type {
    Foreign(String description) {
      this(description, false);
    }
  }
}
