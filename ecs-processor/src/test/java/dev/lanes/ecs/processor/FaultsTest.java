package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.lanes.ecs.processor.read.Fault;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;

class FaultsTest {
  @Test
  void theManualHasARowForEachTagAndForNoOther() throws IOException {
    List<String> listed =
        Files.readAllLines(Path.of("../docs/compile-errors.md")).stream()
            .filter(line -> line.startsWith("| `[lanes:"))
            .map(line -> line.split("`")[1])
            .toList();

    assertThat(listed)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Fault.values()).map(Fault::tag).toList());
  }

  @Test
  void aFileThatCannotBeWrittenIsAnErrorThatSaysWhy() {
    String source =
        "== game.A\n@Component record A() {} //! setup: Cannot write game.APool: refused";
    for (Exception failure :
        List.of(new IOException("refused"), new InvalidPathException("A", "refused"))) {
      Build.of(source, Jars.RUNTIME, whoseFilerThrows(failure)).assertErrorsAsMarked();
    }
  }

  @Test
  void aBugOnOneTypeIsShownOnThatTypeAndDoesNotStopTheOthers() {
    Build.of(
            """
            == game.A
            @Component record A() {} //! internal: Lanes failed on game.A ... IllegalStateException: bug
            == game.B
            @Component record B(char c) {} //! unsupported-type: B.c
            """,
            Jars.RUNTIME,
            whoseFilerThrows(new IllegalStateException("bug")))
        .assertErrorsAsMarked();
  }

  @Test
  void anErrorIsStillShownBehindAHundredMissingSymbols() {
    StringBuilder files =
        new StringBuilder("== game.A\n@Component record A(float[] trail) {}\n== game.B\nclass B {");
    IntStream.range(0, 150).forEach(i -> files.append("ARef field").append(i).append(";\n"));

    Compilation result =
        Compiler.javac()
            .withProcessors(new LanesProcessor())
            .compile(Source.split(files + "}").stream().map(Source::inMemory).toList());

    assertThat(result.errors()).hasSize(100);
    assertThat(result.notes()).anyMatch(note -> note.toString().contains("[lanes:shape] A.trail"));
  }

  private static Processor whoseFilerThrows(Exception failure) {
    Filer filer =
        proxy(
            Filer.class,
            (self, method, arguments) -> {
              throw failure;
            });
    Processor lanes = new LanesProcessor();
    return proxy(
        Processor.class,
        (self, method, arguments) ->
            method.getName().equals("init")
                ? method.invoke(lanes, withFiler((ProcessingEnvironment) arguments[0], filer))
                : method.invoke(lanes, arguments));
  }

  private static ProcessingEnvironment withFiler(ProcessingEnvironment real, Filer filer) {
    return proxy(
        ProcessingEnvironment.class,
        (self, method, arguments) ->
            method.getName().equals("getFiler") ? filer : method.invoke(real, arguments));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(FaultsTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
