package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.LanesProcessor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One run of javac in memory, on many bodies and the components that they share. */
final class Javac {
  private static final List<String> OPTIONS =
      List.of(
          "-Alanes.report",
          "--add-modules=jdk.incubator.vector",
          "-Xmaxerrs",
          "100000",
          "-Xmaxwarns",
          "100000",
          "-classpath",
          System.getProperty("java.class.path"));

  private final Map<String, MemoryFile> output = new HashMap<>();
  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

  /** Compiles. It throws if javac or the processor crashes. */
  Javac(List<Body> bodies) {
    List<JavaFileObject> files = new ArrayList<>();
    Components.sources().forEach((name, text) -> files.add(source(name, text)));
    bodies.forEach(body -> files.add(source(body.className(), body.source())));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter printed = new StringWriter();
    try (JavaFileManager manager = new Manager(compiler.getStandardFileManager(null, null, null))) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(printed, manager, diagnostics, OPTIONS, null, files);
      task.setProcessors(List.of(new LanesProcessor()));
      boolean succeeded = task.call();
      // After an error, javac only prints its own crash.
      if ((!succeeded && errors().isEmpty()) || printed.toString().contains("\tat ")) {
        throw new IllegalStateException("javac crashed: " + printed);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static JavaFileObject source(String name, String text) {
    MemoryFile file =
        new MemoryFile(Components.PACKAGE + "/" + name + ".java", JavaFileObject.Kind.SOURCE);
    file.bytes.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    return file;
  }

  List<Diagnostic<? extends JavaFileObject>> errors() {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  /** Returns the errors in a body's own file and in those generated for it. */
  List<Diagnostic<? extends JavaFileObject>> errors(Body body) {
    String pattern = ".*/" + body.className() + "\\D.*";
    return errors().stream()
        .filter(error -> error.getSource() != null && error.getSource().getName().matches(pattern))
        .toList();
  }

  /** Returns what the processor said of each system, by its name. */
  Map<String, String> reports() {
    Map<String, String> reports = new HashMap<>();
    for (Diagnostic<?> note : diagnostics.getDiagnostics()) {
      String[] parts = note.getMessage(Locale.ROOT).split(": ", 2);
      if (note.getKind() == Diagnostic.Kind.NOTE && parts.length == 2) {
        reports.put(parts[0], parts[1]);
      }
    }
    return reports;
  }

  ClassLoader newLoader() {
    return new ClassLoader(Javac.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        MemoryFile file = output.get(name.replace('.', '/') + ".class");
        if (file == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, file.bytes.toByteArray(), 0, file.bytes.size());
      }

      @Override
      public InputStream getResourceAsStream(String path) {
        MemoryFile file = output.get(path);
        return file == null ? super.getResourceAsStream(path) : file.openInputStream();
      }
    };
  }

  private static final class MemoryFile extends SimpleJavaFileObject {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    MemoryFile(String path, Kind kind) {
      super(URI.create("memory:///" + path), kind);
    }

    @Override
    public OutputStream openOutputStream() {
      bytes.reset();
      return bytes;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(bytes.toByteArray());
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
      return bytes.toString(StandardCharsets.UTF_8);
    }
  }

  private final class Manager extends ForwardingJavaFileManager<JavaFileManager> {
    Manager(JavaFileManager standard) {
      super(standard);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return file(name.replace('.', '/') + kind.extension, kind);
    }

    @Override
    public FileObject getFileForOutput(
        Location location, String folder, String name, FileObject sibling) {
      String prefix = folder.isEmpty() ? "" : folder.replace('.', '/') + "/";
      return file(prefix + name, JavaFileObject.Kind.OTHER);
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
      return one.toUri().equals(other.toUri());
    }

    private MemoryFile file(String path, JavaFileObject.Kind kind) {
      return output.computeIfAbsent(path, key -> new MemoryFile(key, kind));
    }
  }
}
