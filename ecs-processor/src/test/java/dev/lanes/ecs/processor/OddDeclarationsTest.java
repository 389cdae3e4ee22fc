package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that javac itself refuses, one case a build since such an error can end processing. */
class OddDeclarationsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Component int field;",
        "@Schema(components = Hp.class) void method() {}",
        "@ForEach class Type {} @Maybe @Arg class Other<@Maybe T> {}",
        "@ForEach A(Hp hp) {} @ForEach int field;",
        "@Field int field; @Meta(key = \"\", value = \"\") class Type {}",
        "@Schema interface Game {}",
        "@Schema(components = null) interface Game {}",
        "@Schema(components = \"Hp\", requireMetadata = 1) interface Game {}",
        "@Schema(components = {{Hp.class}}) interface Game {}",
        "@Component record B(@Meta int a, @Meta(key = \"k\") int b, @Meta.List int c) {}",
        "@Component record B(@Meta.List({1, @Field}) int a) {}",
        "@Component record B(@Field(dtype = Layout.ROWS, layout = DType.BOOL) int a) {}",
        "@Component record B(@Field(dtype = {DType.INT8}, serializable = {}) int a) {}",
        "@Component record B(@Field(shape = 2L, defaultValue = 1, codec = 1) int[] a) {}",
        "static int n = 2; @Component record B(@Field(shape = n) int[] a) {}",
        "@Component record B(@Field(size = 2) int a, @Field(2) int b) {}",
        "@Component @Component record B(@Field @Field int a) {}",
        "@Component(name = \"a\", name = \"b\") record B() {}",
        "@Component record B(int a, int a) {}",
        "@Component record B(int a) {} @Component record B(long b) {}",
        "class B {} @Component record B(long b) {}",
        "@Component record B(int wait) {}",
        "@Component record B(int clone, int finalize, int notify) {}",
        "@Component record B(void a) {}",
        "@Component record B(@Field(serializable = false) java.util.List<int> a) {}",
        "@Component record B(@Field(serializable = false) String<Thread> a) {}",
        "@Component record B(@Field(serializable = false) java.util.Map<String> a) {}",
        "@Component record B(@Field(serializable = false) Enum<String> a) {}",
        "@Component record B(int a) implements Missing {}",
        "@Component record B(int a) { B(Missing m) { this(1); } }",
        "@Component record B(int a) { static int a; }",
        "@Component record B(int a) { public static int a() { return 0; } }",
        "class C extends D {} class D extends C {} @Component record B(@Field(codec = C.class) C a) {}",
        "class C<T> { @Component record B(T a) {} }",
        "@ForEach void twice(Hp hp) {} @ForEach void twice(Hp hp) {}",
        "@ForEach void same(Hp hp, int a, int a, Hp hp) {}",
        "@ForEach void odd(Hp hp) throws String {}",
        "@ForEach void odd(Hp hp, void nothing) {}",
        "@ForEach(with = 1, without = {null}) void odd(Hp hp) {}",
        "@ForEach void odd(Hp hp, java.util.List<int> numbers) {}",
        "static class C<T> { @ForEach static void odd(Hp hp, T value) {} }",
        "@Component record Unfinished(int a",
      })
  void invalidJavaIsAnErrorOnlyOnItsOwnLine(String members) {
    Build build =
        Build.of("== game.A\nclass A { @Component record Hp(int value) {}\n" + members + " }");

    assertThat(build.result().errors())
        .isNotEmpty()
        .allSatisfy(
            error -> {
              assertThat(error.toString()).startsWith("game/A.java:2:");
              assertThat(error.toString()).doesNotContain("[lanes:internal]");
            });
  }
}
