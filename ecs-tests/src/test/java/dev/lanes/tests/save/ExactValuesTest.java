package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.save.jackson.JsonTrees;
import dev.lanes.ecs.save.jackson.ObjectMapperCodec;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExactValuesTest {
  private static final BigDecimal SUM = new BigDecimal("12345678901234567890.10");
  private static final BigInteger COUNT = new BigInteger("123456789012345678901234567890");

  private static Attic.Typed typed(
      Set<Attic.Mood> moods, Set<List<String>> lists, Map<Integer, String> names) {
    return new Attic.Typed(new Attic.Ledger(SUM, COUNT, Long.MAX_VALUE, 1e19, moods, lists, names));
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void equalMapsAndSetsHaveOneChecksumAndKeepTheirOrder(Format format) throws IOException {
    Set<Long> checksums = new HashSet<>();
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      Map<String, Object> values = new LinkedHashMap<>();
      shuffled(random, "a", "b", "c").forEach(key -> values.put(key, Map.of("x", 1, "y", key)));
      Map<Integer, String> names = new LinkedHashMap<>();
      shuffled(random, 2, 10, -1).forEach(key -> names.put(key, "n" + key));
      World world =
          Attic.of(
              new Attic.Data(values),
              new Attic.Tree(new ObjectMapper().valueToTree(values)),
              typed(
                  shuffled(random, Attic.Mood.values()),
                  shuffled(random, List.of("a", "b"), List.of("ab"), List.of()),
                  names));
      World loaded = format.roundTrip(world);

      assertThat(loaded.get(Attic.FIRST, Attic.Data.class).values())
          .containsExactlyEntriesOf(values);
      checksums.addAll(List.of(world.checksum(), loaded.checksum()));
    }

    assertThat(checksums).hasSize(1);
    assertThat(Attic.of(new Attic.Data(Map.of("a", List.of(1, 2)))).checksum())
        .isNotEqualTo(Attic.of(new Attic.Data(Map.of("a", List.of(2, 1)))).checksum());
  }

  /** The first release gave this number. */
  @Test
  void sortedCollectionsAndBigNumbersKeepTheirChecksum() {
    World world =
        Attic.of(
            typed(
                EnumSet.allOf(Attic.Mood.class), Set.of(), new TreeMap<>(Map.of(2, "a", 10, "b"))),
            new Attic.Data(new TreeMap<>(Map.of("b", SUM, "a", 1.5))));

    assertThat(world.checksum()).isEqualTo(-1706674033103894065L);
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void bigNumbersComeBackWhereNothingStatesTheirType(Format format) throws IOException {
    Map<String, Object> values = Map.of("sum", SUM, "list", List.of(COUNT, BigInteger.ONE, "7"));
    JsonNode root = JsonNodeFactory.instance.arrayNode().add(COUNT).add(new DecimalNode(SUM));
    World world = Attic.of(new Attic.Data(values), new Attic.Tree(root), typed(null, null, null));

    World loaded = format.roundTrip(world);

    assertThat(loaded.get(Attic.FIRST, Attic.Data.class).values()).isEqualTo(values);
    assertThat(loaded.get(Attic.FIRST, Attic.Tree.class).root()).isEqualTo(root);
    assertThat(loaded.get(Attic.FIRST, Attic.Typed.class)).isEqualTo(typed(null, null, null));
    assertThat(loaded.checksum()).isEqualTo(world.checksum());
    assertThat(JsonTrees.of(world, Attic.FIRST).at("/components/Typed/ledger/sum").asText())
        .isEqualTo(SUM.toString());
  }

  @Schema(components = Sums.class)
  interface Books {}

  @Component
  record Sums(@Field(codec = Decimals.class) Map<String, Object> values) {}

  static final class Decimals extends ObjectMapperCodec<Map<String, Object>> {
    Decimals() {
      super(
          new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS),
          new TypeReference<>() {});
    }
  }

  @Test
  void aBigNumberIsNotMistakenForOneThatTheMapperMakesBig() throws IOException {
    WorldSchema books = ExactValuesTest_BooksSchema.INSTANCE;
    byte[] save = Format.BINARY.saveOne(books, new Sums(Map.of("a", SUM, "b", 1.5)));

    assertThat(Saves.load(books, save).get(Attic.FIRST, Sums.class).values())
        .containsEntry("a", SUM);
  }

  @Test
  void aMapThatSortsItselfIsHashedInItsOwnOrder() {
    Map<String, Object> rising = new TreeMap<>(Map.of("a", 1, "b", 2));
    Map<String, Object> falling = new TreeMap<>(Comparator.reverseOrder());
    falling.putAll(rising);

    assertThat(Attic.of(new Attic.Data(rising)).checksum())
        .isEqualTo(Attic.of(new Attic.Data(Map.copyOf(rising))).checksum())
        .isNotEqualTo(Attic.of(new Attic.Data(falling)).checksum());
  }

  @Test
  void numbersTypedByHandAreNotRounded() throws IOException {
    String numbers = "'sum': " + SUM + ", 'count': " + COUNT + ", 'far': 10000000000000000000";
    World loaded =
        Saves.load(
            Attic.SCHEMA,
            Attic.entity(
                "'Data': {'values': {"
                    + numbers
                    + ", 'plain': 0.10000000000000001}}, 'Typed': {'ledger': {"
                    + numbers
                    + "}}"));

    assertThat(loaded.get(Attic.FIRST, Attic.Data.class).values())
        .isEqualTo(Map.of("sum", SUM, "count", COUNT, "far", 1e19, "plain", 0.1));
    assertThat(loaded.get(Attic.FIRST, Attic.Typed.class).ledger())
        .isEqualTo(new Attic.Ledger(SUM, COUNT, 0, 1e19, null, null, null));
  }

  @ParameterizedTest
  @ValueSource(
      longs = {Long.MAX_VALUE, Long.MIN_VALUE, (1L << 53) + 1, -(1L << 53), (1L << 53) - 1})
  void quotedLongsSurviveAToolThatHasOnlyDoubles(long seed) throws IOException {
    Attic.Data data = new Attic.Data(Map.of("seed", seed, "far", 1e19));
    World world = Attic.of(new Attic.Seed(seed, 1e19), data, typed(null, null, null));
    String saved =
        new String(Format.JSON.save(world, SaveOption.quotedLongs()), StandardCharsets.UTF_8);
    String rewritten =
        Pattern.compile("(?<=: )-?[0-9][0-9.E]*")
            .matcher(saved)
            .replaceAll(
                number ->
                    BigDecimal.valueOf(Double.parseDouble(number.group()))
                        .stripTrailingZeros()
                        .toPlainString());

    World loaded = Saves.load(Attic.SCHEMA, rewritten.getBytes(StandardCharsets.UTF_8));

    assertThat(rewritten).contains("\"far\": 10000000000000000000");
    assertThat(loaded.diff(world)).isEmpty();
    assertThat(loaded.get(Attic.FIRST, Attic.Data.class)).isEqualTo(data);
  }

  @ParameterizedTest
  @ValueSource(strings = {"9223372036854775808", "1.5", "007", " 7", ""})
  void otherStringsAreNoLongs(String text) {
    assertThat(Saves.check(Attic.SCHEMA, Attic.entity("'Seed': {'value': '" + text + "'}")))
        .singleElement()
        .asString()
        .contains("expected a whole number");
  }

  @SafeVarargs
  private static <T> Set<T> shuffled(Random random, T... values) {
    List<T> list = new ArrayList<>();
    for (T value : values) {
      list.add(random.nextInt(list.size() + 1), value);
    }
    return new LinkedHashSet<>(list);
  }
}
