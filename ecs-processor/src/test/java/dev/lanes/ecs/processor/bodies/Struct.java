package dev.lanes.ecs.processor.bodies;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A record that bodies use: a component if it has an annotation, or else one to nest. */
record Struct(String annotation, String name, List<Member> members) {
  /** A field, which has either a type or a nested record. An empty dtype is the type's own. */
  record Member(
      String name, Type type, Struct nested, String dtype, List<Integer> shape, boolean isRows) {
    static Member of(Type type) {
      return new Member("", type, null, "", List.of(), false);
    }

    /** Whether its setter refuses some values of its Java type. */
    boolean isNarrow() {
      return !dtype.isEmpty() && type.isWhole();
    }

    long min() {
      return !isNarrow() ? type.min : dtype.charAt(0) == 'U' ? 0 : -max() - 1;
    }

    long max() {
      return switch (dtype) {
        case "INT8" -> Byte.MAX_VALUE;
        case "INT16" -> Short.MAX_VALUE;
        case "INT32" -> Integer.MAX_VALUE;
        case "UINT8" -> 0xFF;
        case "UINT16" -> 0xFFFF;
        case "UINT32" -> 0xFFFF_FFFFL;
        default -> type.max;
      };
    }

    String declaration() {
      List<String> options = new ArrayList<>();
      if (!dtype.isEmpty()) {
        options.add("dtype = DType." + dtype);
      }
      if (!shape.isEmpty()) {
        options.add("shape = " + shape.toString().replace('[', '{').replace(']', '}'));
      }
      if (isRows) {
        options.add("layout = Layout.ROWS");
      }
      return "@Field(%s) %s%s %s"
          .formatted(
              String.join(", ", options),
              nested == null ? type : nested.name(),
              "[]".repeat(shape.size()),
              name);
    }
  }

  /** The fields that lead from a record down to a scalar or to a nested record. */
  record Path(List<Member> steps) {
    Member end() {
      return steps.get(steps.size() - 1);
    }

    List<Integer> shape() {
      return steps.stream().flatMap(step -> step.shape().stream()).toList();
    }

    String getter() {
      String name = setter();
      return Character.toLowerCase(name.charAt(3)) + name.substring(4);
    }

    String setter() {
      return steps.stream()
          .map(step -> Character.toUpperCase(step.name().charAt(0)) + step.name().substring(1))
          .collect(Collectors.joining("", "set", ""));
    }
  }

  boolean isTracked() {
    return annotation.contains("tracked");
  }

  boolean hasArrays() {
    return paths().stream().anyMatch(path -> !path.shape().isEmpty());
  }

  List<Path> paths() {
    List<Path> paths = new ArrayList<>();
    for (Member member : members) {
      paths.add(new Path(List.of(member)));
      for (Path rest : member.nested() == null ? List.<Path>of() : member.nested().paths()) {
        paths.add(new Path(Stream.concat(Stream.of(member), rest.steps().stream()).toList()));
      }
    }
    return paths;
  }

  List<Path> scalars() {
    return paths().stream().filter(path -> path.end().nested() == null).toList();
  }

  String declaration() {
    return members.stream()
        .map(Member::declaration)
        .collect(Collectors.joining(", ", annotation + " public record " + name + "(", ") {}"));
  }
}
