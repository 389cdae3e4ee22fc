package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.refusal;
import static dev.lanes.tests.save.Worlds.save;
import static dev.lanes.tests.save.Worlds.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lanes.ecs.World;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.tests.save.Parts.Mood;
import dev.lanes.tests.save.Parts.Reading;
import dev.lanes.tests.save.Parts.Script;
import dev.lanes.tests.save.Parts.Scripted;
import dev.lanes.tests.save.Parts.Writing;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CodecTest {
  private static final String PLACE = "entity 0v1, component Scripted, field value: ";
  private static final String FILE = fileOf("'Scripted': {'value': [1, 2], 'after': 3}");

  private final World world = Worlds.of(new Scripted("anything", 3));

  @Test
  void codecsThatWriteOtherThanOneValueAreNamed() {
    assertUnwritable(out -> {}, "tried to write none");
    assertUnwritable(ValueWriter::beginArray, "without its end");
    assertUnwritable(ValueWriter::endObject, "the end of an object out of turn");
    assertUnwritable(out -> out.writeName("after"), "a name where a value belongs");
    assertUnwritable(
        out -> {
          out.writeLong(1);
          out.writeLong(2);
        },
        "more than one");
    assertUnwritable(
        out -> {
          out.beginObject();
          out.writeLong(1);
        },
        "before its name");
  }

  @Test
  void codecsThatReadOtherThanOneValueAreNamed() {
    assertUnreadable(in -> "nothing", "tried to read none");
    assertUnreadable(ValueReader::readName, "a name where a value belongs");
    assertUnreadable(ValueReader::readString, "expected a string, but found an array");
    assertUnreadable(
        in -> {
          in.beginArray();
          return in.readInt();
        },
        "without its end");
    assertUnreadable(
        in -> {
          in.skipValue();
          return in.readInt();
        },
        "more than one");
    assertUnreadable(
        in -> {
          in.beginArray();
          in.endArray();
          return "early";
        },
        "expected the end of the array, but found 1");
  }

  @Test
  void whatCodecsThrowGetsItsPlaceOnceAndIsKeptAsTheCause() {
    RuntimeException bug = new IllegalStateException("no atlas");
    assertThat(
            assertUnwritable(
                out -> {
                  throw bug;
                },
                "no atlas"))
        .hasCauseReference(bug);
    assertUnreadable(
        in -> {
          throw new SaveException("made by hand");
        },
        "made by hand");
    assertUnreadable(
        in -> {
          throw in.error("no such texture");
        },
        "no such texture");
  }

  @Test
  void codecsCannotWriteWhatWouldNotLoad() {
    assertUnwritable(out -> out.writeEntity(null), "would load as null");
    assertUnwritable(out -> nest(out, 501), "nest more than 500 deep");
    assertUnwritable(
        out -> {
          out.beginObject();
          out.writeName("\ud800");
        },
        "half of a surrogate pair");
    assertUnwritable(
        out -> {
          out.beginObject();
          for (int i = 0; i <= 40; i++) {
            out.writeName("key" + Math.min(i, 39));
            out.writeNull();
          }
        },
        "\"key39\" appears twice");
  }

  @Test
  void theDeepestValueAndLongKeysLoadAgain() throws IOException {
    String key = "😀k".repeat(30_000);
    Writing writing =
        out -> {
          out.beginObject();
          out.writeName(key);
          nest(out, 499);
          out.endObject();
        };
    Reading reading =
        in -> {
          in.beginObject();
          String name = in.readName();
          in.skipValue();
          in.endObject();
          return name;
        };
    world.setResource(Script.class, new Script(writing, reading));
    Saves.restore(world, stream(save(world)));
    assertThat(only(world, Scripted.class)).isEqualTo(new Scripted(key, 3));
  }

  @Test
  void loadingWithoutTheResourceNamesTheOption() {
    assertThat(refusal(FILE)).contains(PLACE, "no resource of type", "LoadOption.resource");
  }

  @Test
  void resourcesOfOneLoadComeBeforeTheWorldsOwnAndNewWorldsKeepThem() throws IOException {
    Script own = new Script(null, null);
    Script given =
        new Script(
            null,
            in -> {
              in.skipValue();
              return "given";
            });
    LoadOption option = LoadOption.resource(Script.class, given);
    world.setResource(Script.class, own);

    Saves.restore(world, stream(FILE), option);

    assertThat(only(world, Scripted.class).value()).isEqualTo("given");
    assertThat(world.resource(Script.class)).isSameAs(own);
    assertThat(Saves.loadPrefab(GameSchema.INSTANCE, stream(FILE), option).spawn(world)).hasSize(1);
    assertThat(Saves.load(GameSchema.INSTANCE, stream(FILE), option).resource(Script.class))
        .isSameAs(given);
  }

  @ParameterizedTest
  @EnumSource
  void codecsReadTheSameKindsAndValuesFromEveryFormat(Format format) throws IOException {
    Writing writing =
        out -> {
          out.beginArray();
          out.writeLong(Long.MIN_VALUE);
          out.writeFloat(0.1f);
          out.writeDouble(-0.0);
          out.writeDouble(Double.NaN);
          out.writeBytes(new byte[] {1, -1});
          out.writeString("\ud800");
          out.writeEnum(Mood.ANGRY);
          out.writeBoolean(true);
          out.endArray();
        };
    Reading reading =
        in -> {
          in.beginArray();
          String read =
              List.of(
                      in.peek(),
                      in.readLong(),
                      in.peek(),
                      in.readFloat(),
                      in.readDouble(),
                      in.peek(),
                      in.readDouble(),
                      in.peek(),
                      Arrays.toString(in.readBytes()),
                      in.readString(),
                      in.readEnum(Mood.values()),
                      in.readBoolean())
                  .toString();
          in.endArray();
          return read;
        };
    world.setResource(Script.class, new Script(writing, reading));

    Saves.restore(world, format.save(world));

    assertThat(only(world, Scripted.class).value())
        .isEqualTo(
            "[INTEGER, -9223372036854775808, DECIMAL, 0.1, -0.0, STRING, NaN, STRING, [1, -1], \ud800, ANGRY, true]");
  }

  @Test
  void codecsCannotMoveTheRowsBeingSaved() {
    assertUnwritable(out -> world.update(), "Cannot update()");
    world.update();
    assertThat(world.size()).isEqualTo(1);
  }

  private static void nest(ValueWriter out, int depth) throws IOException {
    out.beginArray();
    if (depth > 1) {
      nest(out, depth - 1);
    }
    out.endArray();
  }

  private SaveException assertUnwritable(Writing writing, String problem) {
    world.setResource(Script.class, new Script(writing, null));
    SaveException refusal = catchThrowableOfType(SaveException.class, () -> save(world));
    assertThat(refusal.getMessage()).containsOnlyOnce(PLACE).contains(problem);
    return refusal;
  }

  private void assertUnreadable(Reading reading, String problem) {
    world.setResource(Script.class, new Script(null, reading));
    SaveException refusal =
        catchThrowableOfType(SaveException.class, () -> Saves.restore(world, stream(FILE)));
    assertThat(refusal.getMessage()).containsOnlyOnce(PLACE).contains("line 3", problem);
  }
}
