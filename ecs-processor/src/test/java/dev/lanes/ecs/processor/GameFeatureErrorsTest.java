package dev.lanes.ecs.processor;

import org.junit.jupiter.api.Test;

class GameFeatureErrorsTest {
  @Test
  void anEventIsUsedOnlyAsOne() {
    Build.of(
            """
            == game.Parts
            @Component record Hp(int points) {}
            @Component(singleton = true) record Score(int points) {}
            @Event record Hit(int amount) {}
            @Event record Ping() {}
            @Event @Component record Both() {} //! kind: Remove one
            @Event(limit = 0) record None() {} //! too-large: Give 1 to
            @Schema(components = Hit.class) interface A {} //! kind: is an event
            @Schema(components = {}, events = Hp.class) interface B {} //! kind: Give it @Event
            == game.Rules
            class Rules {
              @ForEach static void a(HitRef hit) {} //! parameter: Take its view
              @ForEach static void b(@Maybe Hit hit) {} //! parameter: without @Maybe
              @ForEach static void c(Hit hit, Ping ping) {} //! parameter: a system for each
              @ForEach static void d(Hit hit, HpRef hp) {} //! parameter: no current entity
              @ForEach(parallel = true) static void e(Hit hit) {} //! parameter: Remove `parallel`
              @ForEach(parallel = true) static void f(Score score) {} //! parameter: Remove `parallel`
              @ForEach(replays = false) static void g(Hp hp) {} //! parameter: Remove `replays`
              @ForEach(replays = false) static void h(Hit hit, PingSender pings) {} //! parameter: lost in a rollback
              @ForEach(with = Ping.class) static void i(Hp hp) {} //! kind: is an event
              @ForEach @Uses(reads = Hit.class) static void j(Hp hp, HitSender hits) {} //! parameter: under `writes`
              @ForEach static void k(@Self int self) {} //! parameter: plain `long`
              static void l(@Self long self) {} //! parameter: Add @ForEach
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void onlyAKeyOfAnEntitysComponentIsIndexed() {
    Build.of(
            """
            == game.Parts
            @Component record A(@Indexed float x) {} //! dtype: cannot be @Indexed
            @Component record B(@Indexed @Field(shape = 2) int[] ids) {} //! dtype: cannot be @Indexed
            @Component record C(@Indexed int id, int findById) {} //! name-clash: findById
            @Component(singleton = true) record D(@Indexed int id) {} //! kind: remove @Indexed
            @Event record E(@Indexed int id) {} //! kind: remove @Indexed
            record F(@Indexed int id) {} //! kind: remove @Indexed
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aCollectionHoldsOnlyWhatLanesCan() {
    Build.of(
            """
            == game.Parts
            import java.util.*;
            record Tags(List<String> all) {}
            record Tree(List<Tree> branches) {} //! recursive: contain itself
            @Component record A(List<Thread> threads) {} //! codec: A.threads's element
            @Component record B(List<? extends Number> numbers) {} //! codec: of an exact type
            @Component record C(Set<List<String>> groups) {} //! unsupported-type: a simpler key
            @Component record D(@Field(shape = 2) Tags[] tags) {} //! shape: within an array
            @Component record E(List<Integer> coins, int coinsSize) {} //! name-clash: coinsSize()
            @Component record F(Tree tree) {}
            @Component record G(@Field(maxLength = 2) Set<Integer> ids) {} //! shape: is for a List
            @Component record H(@Field(maxLength = -1) List<Integer> ids) {} //! shape: 1 or more
            @Component record I(@Field(maxLength = 2) List<Tags> tags) {} //! shape: has a maxLength
            @Component record J(@Field(maxLength = 1 << 30) List<Long> ids) {} //! too-large: elements
            """)
        .assertErrorsAsMarked();
  }
}
