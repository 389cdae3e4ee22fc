package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Formerly;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RenamedElementsTest {
  enum OldTone {
    LOW,
    SHRILL
  }

  enum Tone {
    @Formerly("SHRILL")
    HIGH,
    LOW
  }

  record OldNote(OldTone tone) {}

  record Note(Tone tone) {}

  @Component(name = "Song")
  record OldSong(
      List<OldTone> list,
      Set<OldTone> set,
      Map<OldTone, OldNote> map,
      @Field(maxLength = 2) List<OldTone> bounded) {}

  @Component(name = "Song")
  record Song(
      List<Tone> list,
      Set<Tone> set,
      Map<Tone, Note> map,
      @Field(maxLength = 2) List<Tone> bounded) {}

  @Schema(components = OldSong.class)
  interface Before {}

  @Schema(components = Song.class)
  interface After {}

  @Test
  void aRenamedConstantLoadsInEveryKindOfCollection() throws IOException {
    World old = RenamedElementsTest_BeforeSchema.newWorld();
    List<OldTone> both = List.of(OldTone.LOW, OldTone.SHRILL);
    Entity song =
        old.spawn(
            new OldSong(
                both, Set.copyOf(both), Map.of(OldTone.SHRILL, new OldNote(OldTone.SHRILL)), both));
    old.update();

    List<Tone> renamed = List.of(Tone.LOW, Tone.HIGH);
    for (SaveOption format : List.of(SaveOption.json(), SaveOption.binary())) {
      World loaded =
          Saves.load(RenamedElementsTest_AfterSchema.INSTANCE, Saves.toBytes(old, format));
      assertThat(loaded.get(song, Song.class))
          .isEqualTo(
              new Song(
                  renamed, Set.copyOf(renamed), Map.of(Tone.HIGH, new Note(Tone.HIGH)), renamed));
    }
  }
}
