package dev.lanes.ecs.processor;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.palantir.javapoet.JavaFile;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The jars that a user has: no JSpecify, no AutoService. Maven may give class folders for ours. */
final class Jars {
  static final Path ANNOTATIONS = of(Component.class);
  static final List<Path> RUNTIME =
      List.of(
          ANNOTATIONS,
          of(World.class),
          of(JsonFactory.class),
          of(JsonValue.class),
          of(ObjectMapper.class));
  static final List<Path> PROCESSOR =
      List.of(
          ANNOTATIONS,
          of(LanesProcessor.class),
          of(JavaFile.class),
          of(ClassReader.class),
          of(ClassNode.class));

  private Jars() {}

  static List<Path> runtimeAnd(Path extra) {
    return Stream.concat(RUNTIME.stream(), Stream.of(extra)).toList();
  }

  static String join(List<Path> jars) {
    return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  private static Path of(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
