package dev.lanes.ecs.processor;

import org.junit.jupiter.api.Test;

class SchemaAndSystemErrorsTest {
  private static final String COMPONENTS =
      """
      == game.Hp
      @Component public record Hp(int value) {}
      == game.Dead
      @Component public record Dead() {}
      == far.Hp
      @Component public record Hp() {}
      == far.Outer
      public class Outer { @Component protected record Guarded() {} }
      """;

  @Test
  void aSchemaListsDistinctComponentsWithDistinctSavedNames() {
    Build.of(
            COMPONENTS
                + """
                == game.Game
                @Schema(components = {
                  Hp.class,
                  Hp.class, //! duplicate: Hp is listed twice in schema Game. Remove one
                  far.Hp.class, //! saved-name: far.Hp and game.Hp ... @Component(name =
                  Game.Life.class, //! saved-name: lists "Hp" in `formerly`
                  String.class, //! not-a-component: Name a record that has @Component
                  int.class, //! not-a-component: int is not
                  void.class, //! not-a-component: void is not
                  Hp[].class}) //! not-a-component: game.Hp[] is not
                interface Game { @Component(formerly = "Hp") record Life() {} }
                == game.Heir
                class Heir extends far.Outer {
                  @Schema(components = Guarded.class) interface Game {} //! inaccessible: each type around it, public
                }
                == game.Lost
                @Schema(components = {Hp.class, Missing.class}) interface Lost {} //! unresolved: class
                == game.Taken
                @Schema(components = {}) interface Taken {} //! name-clash: generates TakenSchema
                == game.TakenSchema
                class TakenSchema {}
                """)
        .assertErrorsAsMarked();
  }

  @Test
  void aMigrationIsAStaticMethodOfASchemaThatHasALaterVersion() {
    Build.of(
            """
            == game.Game
            import dev.lanes.ecs.save.SavedWorld;
            @Schema(version = 20, components = {}) interface Game {
              @Migration(from = 1) static void fine(SavedWorld save) throws java.io.EOFException, Error {}
              @Migration(from = 1) static void again(SavedWorld save) {} //! migration: as fine is
              @Migration(from = 0) static void early(SavedWorld save) {} //! migration: Set `from` to 1 or more
              @Migration(from = 20) static void late(SavedWorld save) {} //! migration: Set @Schema(version = 21)
              @Migration(from = 2) void instance(SavedWorld save); //! migration: `static void instance(SavedWorld save)`
              @Migration(from = 3) static void bare() {} //! migration: must be declared
              @Migration(from = 4) static void other(String save) {} //! migration: must be declared
              @Migration(from = 5) static int result(SavedWorld save) { return 0; } //! migration: must be declared
              @Migration(from = 6) private static void hidden(SavedWorld save) {} //! migration: Remove `private`
              @Migration(from = 7) static void rash(SavedWorld save) throws Exception {} //! migration: throws java.lang.Exception
              class Inner { @Migration(from = 8) static void lost(SavedWorld save) {} } //! migration: not in a @Schema type
            }
            == game.Zero
            @Schema(version = 0, components = {}) interface Zero {} //! migration: Start at 1
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void singletonsRelationsAndBundlesAreUsedOnlyAsWhatTheyAre() {
    Build.of(
            """
            == game.Hp
            @Component record Hp(int points) {}
            == game.Score
            @Component(singleton = true) record Score(int points) {}
            == game.Likes
            @Relation record Likes(int amount) {}
            == game.Wrong
            class Wrong {
              @Relation class Plain {} //! not-a-record: A relation must be a record
              @Relation @Component record Both() {} //! kind: Remove one
              @Component(singleton = true, tracked = true) record Clock() {} //! kind: Remove `tracked`
              @Relation record Loose(float[] weights) {} //! shape: Loose.weights
              @Relation(name = "Hp") record Named() {}
              @Schema(components = Likes.class) interface A {} //! kind: is a relation
              @Schema(components = {}, relations = Hp.class) interface B {} //! kind: is not a relation
              @Schema(components = Hp.class, relations = Named.class) interface C {} //! saved-name: Named
              @Bundle interface Open {} //! not-a-record: A bundle must be a record
              @Bundle record Twice(Hp one, Hp two) {} //! duplicate: Twice.two
              @Bundle record Global(Score score) {} //! kind: is a singleton
              @Bundle record Number(int n) {} //! not-a-component: int is not
              @Bundle @Component record Nested(Hp hp) {} //! kind: is a bundle
            }
            == game.Rules
            class Rules {
              @ForEach(with = Score.class) static void a(Hp hp) {} //! kind: is a singleton
              @ForEach(anyOf = Likes.class) static void b(Hp hp) {} //! kind: is a relation
              @ForEach static void c(LikesRef likes) {} //! kind: is a relation
              @ForEach(changed = Hp.class) static void d() {} //! kind: tracked = true
              @ForEach static void f(Hp hp, @Maybe Score score) {} //! parameter: never null
              @ForEach(parallel = true) static void g(Hp hp, ScoreRef score) {} //! parameter: would all write
              @ForEach static void h(Hp hp, @Res int n) {} //! parameter: Remove @Res
              @ForEach static Score i(Hp hp) { return null; } //! kind: Take its ref
              @ForEach static void l(Hp hp, Links<?> links) {} //! kind: names no relation
              @Uses static void j() {} //! parameter: Add @ForEach
              static void k(@Res String s) {} //! parameter: Add @ForEach
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aSecondEntityParameterNeedsArg() {
    Build.of(
            """
            == game.Chase
            class Chase {
              @ForEach static void wrong(Entity self, Entity target) {} //! parameter: target ... @Arg
              @ForEach static void right(@Arg Entity target, Entity self) {}
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void eachFieldMustStateTheKeysThatItsSchemaRequires() {
    Build.of(
            """
            == game.Game
            @Schema(components = Game.A.class, requireMetadata = {"serializable", "networked"})
            interface Game {
              @Component record A(
                @Field(serializable = true) @Meta(key = "networked", value = "no") int good,
                @Field(serializable = false) int a, //! metadata: schema Game requires. Add @Meta(key = "networked"
                @Meta(key = "networked", value = "no") int b) {} //! metadata: Add @Field(serializable =
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aSystemMustBeCallableAndAbleToMatch() {
    Build.of(
            COMPONENTS
                + """
                == game.S
                class S {
                  @ForEach private void a(HpRef hp) {} //! inaccessible: S.a is private ... Remove `private`
                  @ForEach <T> void b(HpRef hp, T extra) {} //! generic: Remove the type parameters
                  @ForEach void c(float dt, World world) {} //! matches-nothing: names no component
                  @ForEach(without = Hp.class) void d(HpView hp) {} //! matches-nothing: needs and excludes Hp
                  @ForEach(with = Dead.class, without = Dead.class) void e() {} //! matches-nothing: Dead
                  @ForEach(anyOf = Dead.class, without = Dead.class) void f() {} //! matches-nothing: every component of `anyOf`
                  @ForEach(with = {}) void g() {} //! matches-nothing: names no component
                  @ForEach(with = String.class) void h() {} //! not-a-component: String
                  @ForEach int i(HpView hp) { return 0; } //! not-a-component: Return void or a component
                  @ForEach void j(Hp hp, @Maybe float dt) {} //! parameter: Remove @Maybe
                  @ForEach void k(Dead dead, @Maybe @Arg Hp hp) {} //! parameter: or is an @Arg
                  @ForEach(without = Hp.class) void l(@Maybe Hp hp) {} //! parameter: always be null
                  @ForEach Hp m(@Maybe Hp hp) { return hp; } //! parameter: never be null
                  void n(@Maybe Hp hp) {} //! parameter: Add @ForEach
                  S(@Arg Hp hp) {} //! parameter: only in a @ForEach method
                  @ForEach void o(Hp hp, Secret secret) {} //! inaccessible: Secret is private
                  @ForEach void p(Hp hp) throws Secret {} //! inaccessible: Secret is private
                  @ForEach void q(MissingRef missing) {} //! unresolved: MissingRef
                  @ForEach Missing r(Hp hp) { return null; } //! unresolved: Missing
                  @ForEach void s(Hp hp) throws Missing {} //! unresolved: Missing
                  @ForEach(with = Missing.class) void t() {} //! unresolved: class or constant
                  @ForEach void twin(Hp hp, java.util.List<String> all) {}
                  @ForEach void twin(Dead dead, java.util.List<Thread> all) {} //! name-clash: Rename one
                  @ForEach void u(Hp hp, Missing<String> missing) {} //! unresolved: cannot be found
                  private static class Secret extends Exception {}
                  static class Box<T> {
                    @ForEach void v(Hp hp) {} //! generic: instance method of a generic type
                  }
                  record Stray(@Maybe int x) {} //! parameter: only in a @ForEach method
                  record Odd(@ForEach int x) {} //! parameter: Odd.x is a field
                }
                == other.Forgetful
                class Forgetful {
                  @ForEach void heal(DeadRef dead) {} //! unresolved: DeadRef ... imports
                }
                """)
        .assertErrorsAsMarked();
  }

  @Test
  void errorsOfEveryKindComeInOneBuildAndOneFaultIsReportedOnce() {
    Build.of(
            COMPONENTS
                + """
                == game.Bad
                @Component record Bad(Shared shared, char c) {} //! unsupported-type: Bad.c
                == game.Worse
                @Component record Worse(Shared shared) {}
                == game.Shared
                record Shared(int[] values) {} //! shape: Shared.values
                == game.Game
                @Schema(components = {Bad.class, Bad.class}) interface Game {} //! duplicate: Bad
                == game.S
                class S {
                  @ForEach static void fine(BadRef bad, WorseView worse, HpRef hp) {}
                  @ForEach(without = Hp.class) static void never(BadRef bad, HpRef hp) {} //! matches-nothing: Hp
                }
                """)
        .assertErrorsAsMarked();
  }

  @Test
  void aWriteToWhatIsDeclaredAsRead() {
    Build.of(
            """
            == game.A
            @Component record A(int x, int settings) {
              @Relation record R(int n) {}
              @ForEach @Uses(reads = A.class)
              static void set(Entity e, AAccess a) { a.setX(e, 1); } //! parameter: A.set writes through a ... `writes`
              @ForEach @Uses(reads = A.class)
              static void ref(Entity e, AAccess a) { if (a.has(e)) a.ref(e).set(null); } //! parameter: A.ref writes
              @ForEach @Uses(reads = R.class)
              static void edge(Entity e, Links<R> r) { r.set(e, null, e); } //! parameter: A.edge writes through r
              @ForEach @Uses(reads = A.class)
              static void reads(Entity e, AAccess a) { a.settings(e); }
              @ForEach @Uses(reads = A.class)
              static void writesAnyway(Entity e, ARef own, AAccess a) { a.setX(e, 1); }
            }
            """)
        .assertErrorsAsMarked();
  }
}
