package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.bulk.DoubleField;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.IntField;
import dev.lanes.ecs.bulk.LongField;
import dev.lanes.ecs.bulk.Mask;
import dev.lanes.ecs.bulk.WholeField;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/**
 * Makes each call of a table that {@code numpy/table.py} wrote with NumPy 2.5.4, from conda-forge.
 */
class NumPyTest {
  private static final int ROOM = 7;
  private static final Set<String> INEXACT =
      Set.of("sin", "cos", "tan", "exp", "log", "pow", "atan2", "hypot");

  /** NumPy leaves the sign of a zero from these to the processor, or to where a sum starts. */
  private static final Set<String> EITHER_ZERO =
      Set.of("minimum", "maximum", "min", "max", "sum", "mean");

  @Schema(components = {Operands.class, Other.class})
  interface Sheet {}

  record Values(
      @Field(shape = ROOM) float[] float32,
      @Field(shape = ROOM) double[] float64,
      @Field(shape = ROOM) int[] int32,
      @Field(shape = ROOM) long[] int64,
      @Field(shape = ROOM) boolean[] bool) {}

  @Component
  record Operands(Values at0, @Field(layout = Layout.ROWS) Values at1, Values at2) {}

  @Component
  record Other() {}

  private final World world = NumPyTest_SheetSchema.newWorld();
  private final Query rows = world.query(Operands.class);

  @Test
  void everyCallGivesNumPysResultOrRefusal() throws Exception {
    world.spawnDefaults(Operands.class);
    world.spawnDefaults(Operands.class, Other.class);
    world.update();
    List<JsonNode> table;
    try (InputStream in = NumPyTest.class.getResourceAsStream("numpy.jsonl")) {
      table = new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    }

    assertThat(table).hasSizeGreaterThan(700);
    SoftAssertions.assertSoftly(
        softly ->
            table.forEach(
                call ->
                    softly
                        .assertThatCode(() -> check(call))
                        .as("%s", call)
                        .doesNotThrowAnyException()));
  }

  private void check(JsonNode call) throws ReflectiveOperationException {
    List<WholeField<?>> fields = new ArrayList<>();
    call.get("fields").forEach(field -> fields.add(load(field, "at" + fields.size())));
    String name = call.get("call").asText();
    long before = world.checksum();
    WholeField<?> result;
    try {
      result = invoke(name, fields, call.get("numbers"));
    } catch (InvocationTargetException thrown) {
      assertThat(thrown.getCause()).isInstanceOf(EcsException.class);
      assertThat(call.get("result").isNull()).as("%s", thrown.getCause()).isTrue();
      assertThat(world.checksum()).isEqualTo(before);
      if (fields.size() == 2) {
        fields.forEach(
            field -> assertThat(thrown.getCause()).hasMessageContaining(field.shape().toString()));
      }
      return;
    }
    JsonNode expected = call.get("result");
    assertThat(expected.isNull()).as("NumPy refuses it").isFalse();
    assertThat(result).isInstanceOf(load(expected.get("dtype").asText(), "at0").getClass());
    assertThat(result.shape())
        .isEqualTo(Arrays.stream(integers(expected.get("shape"))).boxed().toList());
    double[] wanted = values(expected);
    double[] actual = result.toDoubles().toArray();
    for (int i = 0; i < wanted.length; i++) {
      if (INEXACT.contains(name) && Double.isFinite(wanted[i])) {
        double unit =
            result instanceof FloatField ? Math.ulp((float) wanted[i]) : Math.ulp(wanted[i]);
        assertThat(actual[i]).isCloseTo(wanted[i], within(4 * unit));
      } else if (!(EITHER_ZERO.contains(name) && actual[i] == wanted[i])) {
        assertThat(Double.valueOf(actual[i])).isEqualTo(Double.valueOf(wanted[i]));
      }
    }
  }

  private static WholeField<?> invoke(String name, List<WholeField<?>> fields, JsonNode numbers)
      throws ReflectiveOperationException {
    List<Object> arguments = new ArrayList<>(fields.subList(1, fields.size()));
    Class<?> own = fields.get(0).getClass();
    Class<?> element =
        name.equals("reshape")
            ? int.class
            : own.getMethod("toArray").getReturnType().componentType();
    for (JsonNode number : numbers) {
      Object array = Array.newInstance(element, number.size());
      for (int i = 0; i < number.size(); i++) {
        Array.setInt(array, i, number.get(i).asInt());
      }
      arguments.add(number.isArray() ? array : (Object) number.asInt());
    }
    Method method =
        Arrays.stream(own.getMethods())
            .filter(each -> each.getName().equals(name) && accepts(each, arguments))
            .findFirst()
            .orElseThrow();
    return (WholeField<?>) method.invoke(fields.get(0), arguments.toArray());
  }

  private static boolean accepts(Method method, List<Object> arguments) {
    Class<?>[] types = method.getParameterTypes();
    return types.length == arguments.size()
        && IntStream.range(0, types.length)
            .allMatch(
                i ->
                    types[i].isPrimitive()
                        ? arguments.get(i) instanceof Integer
                        : types[i].isInstance(arguments.get(i)));
  }

  private WholeField<?> load(JsonNode field, String place) {
    int[] shape = integers(field.get("shape"));
    double[] values = values(field);
    WholeField<?> view =
        load(field.get("dtype").asText(), place)
            .slice(0, values.length / rows.size())
            .reshape(shape);
    DoubleField source = view.toDoubles().copyFrom(values);
    if (view instanceof FloatField floats) {
      return floats.set(source.toFloats());
    } else if (view instanceof IntField ints) {
      return ints.set(source.toInts());
    } else if (view instanceof LongField longs) {
      return longs.set(source.toLongs());
    }
    return view instanceof Mask mask
        ? mask.set(source.equalTo(1))
        : ((DoubleField) view).set(source);
  }

  private WholeField<?> load(String dtype, String place) {
    String path = place + "." + dtype;
    return switch (dtype) {
      case "float32" -> FloatField.of(rows, Operands.class, path);
      case "float64" -> DoubleField.of(rows, Operands.class, path);
      case "int32" -> IntField.of(rows, Operands.class, path);
      case "int64" -> LongField.of(rows, Operands.class, path);
      default -> Mask.of(rows, Operands.class, path);
    };
  }

  private static double[] values(JsonNode field) {
    boolean isSingle = field.get("dtype").asText().equals("float32");
    return Arrays.stream(field.get("values").asText().split(" "))
        .map(
            word ->
                word.replace("nan", "NaN")
                    .replace("inf", "Infinity")
                    .replace("True", "1")
                    .replace("False", "0"))
        .mapToDouble(word -> isSingle ? Float.parseFloat(word) : Double.parseDouble(word))
        .toArray();
  }

  private static int[] integers(JsonNode array) {
    return StreamSupport.stream(array.spliterator(), false).mapToInt(JsonNode::asInt).toArray();
  }
}
