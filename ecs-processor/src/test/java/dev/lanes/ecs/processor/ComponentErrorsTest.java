package dev.lanes.ecs.processor;

import org.junit.jupiter.api.Test;

class ComponentErrorsTest {
  @Test
  void onlyAVisibleRecordThatIsNotGenericIsAComponent() {
    Build.of(
            """
            == game.A
            class A {
              @Component class Inner {} //! not-a-record: Declare it as `record Inner(...) {}`
              @Component interface Face {} //! not-a-record: Face is not
              @Component enum Kind { ONE } //! not-a-record: Kind is not
              @Component @interface Note {} //! not-a-record: Note is not
              @Component record Box<T>(T item, T[] all) {} //! generic: Remove the type parameters
              @Component private record Secret() {} //! inaccessible: Secret is private ... Remove `private`
              private static class Vault {
                @Component public record Gold() {} //! inaccessible: inside a private type
              }
              private enum Hidden { ONE }
              @Component record Leaks(
                Hidden one, //! inaccessible: Hidden is private
                @Field(serializable = false) java.util.List<? super Hidden[]> many) {} //! inaccessible: Hidden
              @Component(name = "Padded ") record Padded() {} //! saved-name: white space
              @Component record Far(far.Open open) {}
            }
            == far.Open
            public record Open(Closed closed) { //! inaccessible: far.Open.Closed is not public
              protected enum Closed { ONE }
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aDtypeOrShapeMustAgreeWithTheJavaType() {
    Build.of(
            """
            == game.A
            @Component record A(
              @Field(dtype = DType.FLOAT32) int a, //! dtype: A.a has dtype FLOAT32 ... [INT8, INT16, INT32, UINT8, UINT16]
              @Field(dtype = DType.UINT8) byte b, //! dtype: one of [INT8]
              @Field(dtype = DType.FLOAT64) float c, //! dtype: one of [FLOAT32]
              @Field(dtype = DType.OBJECT) int d, //! dtype: its Java type int
              @Field(dtype = DType.ENUM) String e, //! dtype: [STRING, OBJECT]
              float[] f, //! shape: array with no shape ... @Field(shape = 4)
              float[][] g, //! shape: @Field(shape = {4, 4})
              @Field(shape = 2) float h, //! shape: needs an array of 1 dimension, but its type is float
              @Field(shape = 2) float[][] i, //! shape: one length for each []
              @Field(shape = 0) float[] j, //! shape: at least 1
              @Field(shape = {-2, -2}) float[][] k, //! shape: at least 1
              @Field(dtype = DType.BOOL) int[] l, //! shape: no shape //! dtype: BOOL
              char m, //! unsupported-type: Use a String
              Integer n, //! unsupported-type: Use the primitive type
              Pair<String> o, //! unsupported-type: not generic
              @Field(shape = 2) char[] p, //! unsupported-type: has type char
              int... q) { //! shape: no shape
              record Pair<T>(T first) {}
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aDefaultMustBeJsonThatFitsItsField() {
    Build.of(
            """
            == game.A
            @Component record A(
              @Field(defaultValue = "1.5") int a, //! default: it has 1.5. Use a whole number
              @Field(defaultValue = "256", dtype = DType.UINT8) int b, //! default: from 0 to 255
              @Field(defaultValue = "9223372036854775808") long c, //! default: a whole number
              @Field(defaultValue = "1e999999999999") long d, //! default: a whole number
              @Field(defaultValue = "1e39") float e, //! default: fits FLOAT32
              @Field(defaultValue = "1.5f") float f, //! default: expected the end at character 4
              @Field(defaultValue = "null") double g, //! default: it has null
              @Field(defaultValue = "1") boolean h, //! default: true or false
              @Field(defaultValue = "IDLE") State i, //! default: not JSON ... with its own quotes
              @Field(defaultValue = "\\"NAP\\"") State j, //! default: one of [IDLE]
              @Field(defaultValue = "3") String k, //! default: a quoted string
              @Field(defaultValue = "\\"open") String l, //! default: a closing quote
              @Field(defaultValue = "\\"\\\\x\\"") String m, //! default: an escape
              @Field(defaultValue = "1") Entity n, //! default: null, the only default
              @Field(defaultValue = "[1]") int o, //! default: an array of 1
              @Field(defaultValue = "[1]", shape = 2) int[] p, //! default: needs an array of 2
              @Field(defaultValue = "[1, 2,]", shape = 2) int[] q, //! default: expected a value
              @Field(defaultValue = "[[1], 2]", shape = {2, 1}) int[][] r, //! default: where it has 2
              @Field(defaultValue = "{\\"z\\": 1}") Vec s, //! default: no field "z". Use any of [x]
              @Field(defaultValue = "{\\"x\\": 1, \\"x\\": 2}") Vec t, //! default: "x" twice
              @Field(defaultValue = "null") Vec u, //! default: an object with any of the names [x]
              @Field(defaultValue = " ") int v, //! default: expected a value
              @Field(defaultValue = "%s") int w) { //! default: nests more than
              enum State { IDLE }
              record Vec(int x) {}
            }
            """
                .formatted("[".repeat(50_000)))
        .assertErrorsAsMarked();
  }

  @Test
  void aRecordCannotContainItself() {
    Build.of(
            """
            == game.A
            interface A {
              @Component record Chain(Chain next) {} //! recursive: Chain.next makes Chain contain itself ... Entity field
              @Component record Tree(@Field(shape = 2) Tree[] children) {} //! recursive: Tree.children
              @Component record Ping(Pong pong) {}
              record Pong(Ping ping) {} //! recursive: Pong.ping makes Ping contain itself
              @Component record Whole(@Field(dtype = DType.OBJECT, serializable = false) Whole next) {}
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aSavedObjectNeedsACodecThatGeneratedCodeCanMake() {
    Build.of(
            """
            == game.A
            class A {
              @Component record Objects(
                Thread a, //! codec: Name a codec ... serializable = false
                @Field(dtype = DType.OBJECT) int[] b, //! codec: has type int[]
                @Field(codec = String.class) Thread c, //! codec: implement Codec<java.lang.Thread>
                @Field(codec = int.class) Thread d, //! codec: is not a codec
                @Field(codec = Texts[].class) String e, //! codec: is not a codec
                @Field(codec = Texts.class) Thread f, //! codec: is for java.lang.String
                @Field(codec = Raw.class) String g, //! codec: is not a codec
                @Field(codec = Face.class) String h, //! codec: `new Face()`
                @Field(codec = Inner.class) String i, //! codec: `new Inner()`
                @Field(codec = Needy.class) String j, //! codec: takes no arguments
                @Field(codec = Risky.class) String k, //! codec: no checked exception
                @Field(codec = Shy.class) String l, //! codec: visible constructor
                @Field(codec = Any.class) String m, //! codec: neither generic
                @Field(codec = Secret.class) String n, //! inaccessible: Secret is private
                @Field(codec = Orphan.class) String o, //! unresolved: Missing
                @Field(codec = OfMissing.class) String p, //! unresolved: Missing
                Holder saved) {}
              @Component record Unsaved(@Field(serializable = false) Holder holder) {}
              record Holder(Thread thread) {} //! codec: Holder.thread
              interface Face extends Codec<String> {}
              abstract static class Raw implements Codec {}
              class Inner extends Texts {}
              static class Needy extends Texts { Needy(int size) {} }
              static class Risky extends Texts { Risky() throws Exception {} }
              static class Shy extends Texts { private Shy() {} }
              static class Any<T> extends Texts {}
              private static class Secret extends Texts {}
              static class Orphan extends Missing {}
              abstract static class OfMissing implements Codec<Missing> {}
              static
            """
                + Source.codec("Texts", "String")
                + "}")
        .assertErrorsAsMarked();
  }

  @Test
  void metadataAndFormerNamesMustBeUnambiguous() {
    Build.of(
            """
            == game.A
            @Component record A(
              @Meta(key = "k", value = "1") @Meta(key = "k", value = "2") int a, //! metadata: "k") twice
              @Meta(key = "serializable", value = "false") int b, //! metadata: Use @Field(serializable
              @Field(formerly = "a") int c, //! saved-name: also means A.a
              @Field(formerly = "old") int d,
              @Field(formerly = "old") int e) {} //! saved-name: also means A.d
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aTrueClashIsAnErrorOnTheUsersField() {
    Build.of(
            """
            == game.A
            @Component record A(
              boolean has, //! name-clash: would generate has() ... Rename the field
              Vec min,
              int minX, //! name-clash: and field min.x would both generate minX()
              int hp,
              int Hp, //! name-clash: setHp()
              Entity target,
              long targetBits, //! name-clash: targetBits()
              Digest hash, //! name-clash: hashCode()
              int a,
              @Field(shape = 2) int[] setA, //! name-clash: setA()
              long b,
              @Field(shape = 2) int[] setB) { //! name-clash: setB()
              record Vec(int x) {}
              record Digest(int code) {}
            }
            == game.BINDING
            enum BINDING {}
            == game.Uses
            @Component record Uses(BINDING kind) {} //! name-clash: UsesPool has its own BINDING ... Rename
            == PoolCursor
            @Component record PoolCursor() {} //! name-clash: has its own PoolCursor
            == Lists
            @Component record Lists( //! name-clash: has its own PoolCursor
              @Field(serializable = false) java.util.List<PoolCursor> all) {}
            == game.B
            @Component record B() {} //! name-clash: B generates BView ... Rename one
            == game.BView
            class BView {}
            == game.C
            class C { @Component record D() {} }
            == game.C_D
            @Component record C_D() {} //! name-clash: C_D generates C_DPool ... C_DSerializer
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void whatCannotBeFoundIsNamedWhereItIsUsed() {
    Build.of(
            """
            == game.A
            @Component record A(
              Missing a, //! unresolved: The type Missing cannot be found ... imports
              @Field(shape = 2) no.such.Type[] b, //! unresolved: no.such.Type[]
              java.util.List<? extends Missing> c, //! unresolved: Missing
              Missing<String> d, //! unresolved: cannot be found
              @Field(shape = Missing.SIZE) int[] e, //! unresolved: constant in an annotation
              @Field(shape = {2, SIZE}) int[][] f, //! unresolved: constant
              @Field(codec = Missing.class) Thread g, //! unresolved: A class or constant
              @Field(serializable = Missing.FLAG) Thread i, //! unresolved: constant
              @Meta(key = Missing.KEY, value = "") int j, //! unresolved: constant
              @Missing int l) {}
            == game.B
            @Component(name = Missing.NAME) record B() {} //! unresolved: constant
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void invalidJavaIsNotBlamedOnGeneratedCode() {
    Build.of(
            """
            == game.A
            interface A {
              @Component record Shut(int x) {
                private Shut {} //! invalid-java: canonical constructor ... as visible as the record
              }
              @Component record Throws(int x) {
                public Throws(int x) throws Exception { this.x = x; } //! invalid-java: no `throws`
              }
              @Component record Reads(int a, int b, int c) {
                private int a() { return a; } //! invalid-java: `public int a()`
                public long b() { return b; } //! invalid-java: `public int b()`
                public int c() throws Exception { return c; } //! invalid-java: `public int c()`
              }
              @Component record Bound(
                @Field(serializable = false) java.util.EnumSet<String> set) {} //! invalid-java: outside the bounds
              @Component record Nests(far.Vec vec) {}
            }
            == far.Vec
            public record Vec(int x) {
              Vec {} //! invalid-java: canonical constructor
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void annotationsOnOtherFields() {
    Build.of(
            """
            == game.A
            class A {
              @Field(shape = 2) int[] plain; //! not-a-record: plain is not one
              record B(int x) { @Meta(key = "a", value = "b") static int shared; } //! not-a-record: shared is not one
              @Formerly("old") int renamed; //! saved-name: @Formerly is for an enum constant
              enum Mood { CALM, @Formerly("CALM") ANGRY }
              @Component record C(Mood mood) {} //! saved-name: ANGRY lists "CALM"
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void theErrorForAnObjectSaysThatSnapshotsDoNotCopyIt() {
    Build.of(
            """
            == game.A
            @Component record A(StringBuilder log) {} //! codec: a restore does not undo a change within it
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void traitsThatCannotGoTogether() {
    Build.of(
            """
            == game.A
            class A {
              @Component(sparse = true, singleton = true) record Clock() {} //! kind: Clock is a singleton ... Remove `sparse`
              @Component(sparse = true, disables = true) record Gone() {} //! kind: Gone disables ... Remove `sparse`
              @Component(disables = true) record Nap(int left) {} //! kind: Nap disables ... tag
              @Component(disables = true, singleton = true) record Pause() {} //! kind: Pause disables
            }
            """)
        .assertErrorsAsMarked();
  }
}
