package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.LoopPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One program, compiled with some of its components sparse and with all of them dense. */
class SparseTwinTest {
  private static Build sparse;
  private static Build dense;

  @BeforeAll
  static void compile() throws IOException {
    try (InputStream in = SparseTwinTest.class.getResourceAsStream("/twins/Twin.txt")) {
      String source = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      sparse = Build.of(source.replace("SPARSE", "true")).assertClean();
      dense = Build.of(source.replace("SPARSE", "false")).assertClean();
    }
  }

  @AfterEach
  void letKernelsChoose() {
    Kernels.setMode(Kernels.Mode.AUTO);
  }

  @ParameterizedTest
  @CsvSource({
    "1, false, OFF",
    "2, false, OFF",
    "3, false, ALWAYS",
    "4, false, ALWAYS",
    "5, true, OFF",
    "6, true, OFF"
  })
  void bothShowTheSame(long seed, boolean isFixed, Kernels.Mode mode) throws Exception {
    Kernels.setMode(Kernels.Mode.OFF);
    List<String> expected =
        SparseTwinTest.<BiFunction<Long, Boolean, List<String>>>twin(dense).apply(seed, isFixed);
    Kernels.setMode(mode);

    List<String> trace =
        SparseTwinTest.<BiFunction<Long, Boolean, List<String>>>twin(sparse).apply(seed, isFixed);

    for (int step = 0; step < expected.size(); step++) {
      assertThat(trace.get(step))
          .isEqualTo(expected.get(step))
          .doesNotContain("order false", "contains false", "Optional[");
    }
    if (mode == Kernels.Mode.ALWAYS) {
      assertThat(Kernels.paths())
          .containsEntry("Twin.heal", LoopPath.KERNEL)
          .containsEntry("Twin.wear", LoopPath.KERNEL);
    }
  }

  @Test
  void eachLoadsTheOthersSave() throws Exception {
    ToLongFunction<byte[]> asSparse = twin(sparse);
    ToLongFunction<byte[]> asDense = twin(dense);
    byte[] denseSave = SparseTwinTest.<Supplier<byte[]>>twin(dense).get();
    byte[] sparseSave = SparseTwinTest.<Supplier<byte[]>>twin(sparse).get();

    assertThat(asDense.applyAsLong(denseSave))
        .isEqualTo(asSparse.applyAsLong(denseSave))
        .isEqualTo(asDense.applyAsLong(sparseSave));
  }

  @SuppressWarnings("unchecked") // it implements each interface asked for
  private static <T> T twin(Build build) throws ReflectiveOperationException {
    return (T) build.loader().loadClass("game.Twin").getConstructor().newInstance();
  }
}
