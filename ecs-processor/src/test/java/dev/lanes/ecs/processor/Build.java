package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.lanes.ecs.WorldSchema;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** One run of javac in memory, with every warning on. */
record Build(List<Source> sources, Compilation result) {
  /** Compiles files, written as {@link Source#split} reads them, with the Lanes processor. */
  static Build of(String files) {
    return of(files, Jars.RUNTIME, new LanesProcessor());
  }

  static Build of(String files, List<Path> classPath, Processor... processors) {
    return of(files, classPath, List.of(), processors);
  }

  static Build of(
      String files, List<Path> classPath, List<String> options, Processor... processors) {
    List<Source> sources = Source.split(files);
    Compilation result =
        Compiler.javac()
            .withProcessors(processors)
            .withClasspath(classPath.stream().map(Path::toFile).toList())
            .withOptions(
                Stream.concat(Stream.of("-Xlint:all", "-Xmaxerrs", "10000"), options.stream())
                    .toList())
            .compile(sources.stream().map(Source::inMemory).toList());
    return new Build(sources, result);
  }

  /** Asserts that there is no error and no warning. */
  Build assertClean() {
    assertThat(result.errors()).isEmpty();
    assertThat(result.warnings()).isEmpty();
    return this;
  }

  /** Asserts that the errors are those that {@link Marks} finds in the sources. */
  void assertErrorsAsMarked() {
    Marks.check(sources, result.errors());
  }

  /** Returns each generated source by its path. */
  Map<String, String> generated() {
    Map<String, String> texts = new TreeMap<>();
    output("/SOURCE_OUTPUT/")
        .forEach((path, bytes) -> texts.put(path, new String(bytes, StandardCharsets.UTF_8)));
    return texts;
  }

  Path writeClasses(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : output("/CLASS_OUTPUT/").entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
    return folder;
  }

  /** Loads a generated schema, such as {@code game.GameSchema}. */
  WorldSchema schema(String name, Build... libraries) throws ReflectiveOperationException {
    return (WorldSchema) loader(libraries).loadClass(name).getField("INSTANCE").get(null);
  }

  /** Returns what a compiled {@code Supplier} supplies. */
  Object run(String name, Build... libraries) throws ReflectiveOperationException {
    return ((Supplier<?>) loader(libraries).loadClass(name).getConstructor().newInstance()).get();
  }

  /** Returns a new loader of its classes, in which the libraries' replace its own. */
  ClassLoader loader(Build... libraries) {
    Map<String, byte[]> classes = output("/CLASS_OUTPUT/");
    for (Build library : libraries) {
      classes.putAll(library.output("/CLASS_OUTPUT/"));
    }
    return new ClassLoader(Build.class.getClassLoader()) {
      @Override
      public InputStream getResourceAsStream(String name) {
        byte[] bytes = classes.get(name);
        return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
      }

      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name.replace('.', '/') + ".class");
        return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  private Map<String, byte[]> output(String location) {
    Map<String, byte[]> files = new TreeMap<>();
    for (JavaFileObject file : result.generatedFiles()) {
      String path = file.toUri().getPath();
      if (path.startsWith(location)) {
        try (InputStream in = file.openInputStream()) {
          files.put(path.substring(location.length()), in.readAllBytes());
        } catch (FileNotFoundException onlyLookedFor) {
          // This file manager lists a file that a processor tried to read.
        } catch (IOException failure) {
          throw new UncheckedIOException(failure);
        }
      }
    }
    return files;
  }
}
