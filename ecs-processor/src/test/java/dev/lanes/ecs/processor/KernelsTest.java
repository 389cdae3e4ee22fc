package dev.lanes.ecs.processor;

import org.junit.jupiter.api.Test;

/** Systems as people write them: which get a kernel, and what the report says of the others. */
class KernelsTest {
  private static final String ORDINARY =
      """
      == game.Plain
      class Plain {
        static final float LIMIT = 4;
        record Tuning(float gain, boolean on, Mood mood, char letter) {}
        static float clamp(float v, float low, float high) { return v < low ? low : v > high ? high : v; }
        static void push(PRef p, Vec by) { p.setX(p.x() + by.x()); }
        @ForEach(vectorised = true) static void move(PRef p, float dt) { p.setX(p.x() + p.y() * dt); }
        @ForEach static void dtypes(MixRef m, PView p) {
          m.setD(m.b() * m.s() + m.l() / 3.0 + m.u8() - m.u16() + m.u32() * p.x());
          m.setB((byte) (m.s() >> 3)); m.setS((short) p.y()); m.setL(m.l() ^ p.n()); m.setU8(m.u16() & 255);
        }
        @ForEach static void flags(MixRef m, PView p) { m.setOn(!m.on() && p.x() > 0 || p.n() == 7); }
        @SuppressWarnings("fallthrough") @ForEach static void states(MixRef m, PRef p) {
          switch (m.mood()) {
            case IDLE: m.setMood(Mood.WALK); break;
            case WALK: p.setX(1);
            default: p.setN(m.mood().ordinal());
          }
        }
        @ForEach static void speeds(MixView m, PRef p) {
          p.setX(switch (m.mood()) { case IDLE -> 0; case WALK, RUN -> p.y(); case FLEE -> { yield -p.y(); } });
        }
        @ForEach static void shapes(ShapeRef s) { s.setV(0, s.v(1) + s.at().x()); s.setAt(new Vec(s.v()[0], 2)); }
        @SuppressWarnings("lossy-conversions") @ForEach static void locals(PRef p) { var n = p.n(); n += p.x(); n <<= 2; n++; p.setN((int) (n * 0.3)); }
        @ForEach static void early(PRef p) { if (p.x() < 0) { return; } else if (p.y() < 0) { p.setY(0); } p.setN(1); }
        @ForEach static void loops(ShapeRef s) {
          for (int i = 0; i < 2; i++) { s.setV(i, s.v(i) * 2); }
          for (float v : s.v()) { s.setV(0, s.v(0) + v); }
        }
        @ForEach static void maths(PRef p) {
          p.setX((float) Math.sqrt(Math.abs(p.x())) + Math.min(p.x(), p.y()) + (float) Math.floor(p.y()));
          p.setN(Math.max(Math.round(p.y()), Math.floorMod(p.n(), 4)));
        }
        @ForEach static void helpers(PRef p) { p.setY(clamp(p.y(), -LIMIT, LIMIT)); push(p, new Vec(p.y(), 0)); }
        @ForEach static void passed(PRef p, Tuning t, int n, Mood mood) {
          if (t.on() && t.mood() == mood) { p.setX(p.x() * t.gain() + n + t.letter()); }
        }
        @ForEach static void singleton(PRef p, WindView w) { if (w.blows() && w.mood() == Mood.RUN) { p.setX(w.force()); } }
        @ForEach static void maybe(PRef p, @Maybe BoostView b) { p.setX(b == null ? 1 : b.by()); }
        @ForEach static P records(P p, Shape s, Wind w) { return new P(p.y(), s.at().x() + s.v()[1], p.n() + (int) w.force()); }
        @ForEach static void tracked(HpRef hp) { if (hp.points() > 6) { hp.setPoints(hp.points()); } }
        @ForEach(parallel = true) static void parallel(PRef p, HpRef hp) { if (p.x() > 0) { hp.setPoints(p.n()); } }
        @ForEach static void entities(MixRef m, PRef p) { if (m.target() == null) { p.setN(-1); } else if (m.on()) { m.setTarget(null); } }
        @ForEach static void nullEnum(MixRef m, PRef p) { Mood mood = p.n() == 70 ? null : m.mood(); p.setN(mood.ordinal()); }
        @ForEach static void divides(PRef p) { p.setX(0); p.setN(1000 / (p.n() - 50)); }
        @ForEach static void overloaded(PRef p, int by) { p.setN(by); }
        @ForEach static void overloaded(PRef p, HpView hp, long by) { p.setX(by + hp.points()); }
      }
      == game.Escaping
      class Escaping {
        static int level = 1;
        static PRef kept;
        float gain = 2;
        @ForEach static void despawns(PRef p, Entity e, World world) {
          p.setX(p.x() + 1);
          if (p.n() % 50 == 3) { world.despawn(e); } //~ rows: it calls world.despawn
        }
        @ForEach static void throwing(PRef p, HpRef hp) {
          hp.setPoints(1);
          if (p.n() == 60) { throw new IllegalStateException(); } //~ rows: it throws
          p.setX(0);
        }
        @ForEach static void onlyCalls(PView p, float dt) {
          if (dt > 1) { Log.add(p.n()); } //~ rows: it calls Log.add, which is not in the system's file
        }
        @ForEach static void staticField(PRef p) {
          if (p.n() % 40 == 0) { level++; } //~ rows: it assigns to a field
          p.setX(level);
        }
        @ForEach void ownField(PRef p) {
          if (p.n() % 40 == 0) { this.gain *= 2; } //~ rows: it assigns to a field
          p.setX(twice());
        }
        float twice() { return 2 * gain; }
        @ForEach static void setsSingleton(PRef p, WindView w, World world) {
          if (p.n() == 20) { world.setSingleton(new Wind(9, false, null, null)); } //~ rows: it calls world.setSingleton
          p.setX(w.force());
        }
        @ForEach static void keeps(PRef p) {
          if (p.n() == 1) { kept = p; } //~ rows: it assigns to a field
          if (p.n() == 70) { kept.setY(kept.x()); } //~ rows: it reads the field kept, which holds an object
          p.setX(p.y());
        }
        @ForEach static void badCode(MixView m, PRef p, World world) {
          if (p.n() == 0) { spoil(world); }
          p.setX(m.mood() == Mood.RUN ? 1 : 2);
        }
        static void spoil(World world) {
          MixPool.of(world.query(Mix.class).archetypes().get(0)).mood()[50] = 77; //~ rows: it assigns to a field
        }
      }
      """;

  private static final String OBSTACLES =
      """
      == game.Slow
      class Slow {
        private static float hidden = 1;
        static volatile float shared = 1;
        record Outer(Vec inner) {}
        record Getter(float x) { public float x() { return -x; } }
        static class Loud { static { Log.add("loud"); } static float one() { return 1; } }
        interface Noisy { Object MADE = new Object(); default void use() {} }
        static class Heir implements Noisy { static float one() { return 1; } }
        enum Own { A }
        static int fact(int n) {
          return n * fact(n - 1); //~ scalar: it calls fact, which is recursive
        }
        @ForEach static void recursive(PRef p) { p.setN(fact(p.n())); }
        @ForEach static void sine(PRef p) {
          float x = p.x();
          p.setX(x
            + (float) Math.sin(x)); //~ scalar: it calls Math.sin, which has no vector form with the same bits
        }
        @ForEach static void stub(PRef p) {} //~ scalar: it does nothing
        @ForEach static P stubOfRecord(P p) { return null; } //~ scalar: it uses what is null there
        @ForEach static void prints(PView p) { System.out.println(p.x()); } //~ scalar: it calls println
        @ForEach static void unbounded(PRef p) {
          while (p.x() > 1) { p.setX(p.x() / 2); } //~ scalar: its loop has no constant count
        }
        @ForEach static void index(ShapeRef s, PView p) { s.setV(p.n() & 1, 0); } //~ scalar: an index is no constant
        @ForEach static void privateField(PRef p) { p.setX(hidden); } //~ scalar: it reads the field hidden, which is private and no constant; remove `private`
        @ForEach static void volatileField(PRef p) { p.setX(shared); } //~ scalar: it reads the field shared, which is volatile
        @ForEach static void othersField(PRef p) { p.setN(Escaping.level); } //~ scalar: it reads the field level, which is another class's
        @ForEach static void rows(AwkwardRef a) { a.setV(0, 1); } //~ scalar: it uses Awkward.v, whose layout is ROWS
        @ForEach static void text(AwkwardRef a) { a.setName("b"); } //~ scalar: it uses a string
        @ForEach static void constructor(AwkwardView a, PRef p) { p.setX(a.odd().x()); } //~ scalar: it uses the record Odd, which has its own canonical constructor or accessor
        @ForEach static void inRecord(Awkward a, PRef p) { p.setX(1); } //~ scalar: it uses the record Odd
        @ForEach static void accessor(PRef p, Getter g) { p.setX(g.x()); } //~ scalar: it calls g.x on the record Getter, which has its own
        @ForEach static void nested(PRef p, Outer o) { p.setX(o.inner().x()); } //~ scalar: it uses the entity, an object, a passed array, a record within a passed one
        @ForEach static void initialiser(PRef p) { p.setX(Loud.one()); } //~ scalar: it calls Loud.one, whose class may run an initialiser
        @ForEach static void inherited(PRef p) { p.setX(Heir.one()); } //~ scalar: it calls Heir.one, whose class may run an initialiser
        @ForEach static void implicit(PRef p) { p.setN(Own.values().length); } //~ scalar: it calls Own.values, which the compiler writes
        @ForEach static void boxed(PRef p, Float by) { p.setX(by); } //~ scalar: it uses an object of Float
        @ForEach static void pattern(PRef p, Object o) { if (o instanceof Vec v) { p.setX(v.x()); } } //~ scalar: it uses `instanceof`
        @ForEach static void local(PRef p) { class Math { static int abs(int n) { return 1; } } p.setN(Math.abs(2)); } //~ scalar: it declares a local type
        @ForEach static void fixed(PRef p, dev.lanes.ecs.fixed.FixedWorld w) { p.setX(1); } //~ scalar: it runs on a fixed world
        @ForEach static void tooLong(PRef p) { //~ scalar: it has more than 200 steps
          for (int i = 0; i < 60; i++) { p.setX(p.x() * p.y() + i - p.x() / 3); }
        }
      }
      == game.Base
      abstract class Base { @ForEach void run(PRef p) { p.setX(1); } } //~ scalar: it runs only on subclasses
      == game.Mixin
      interface Mixin {
        @ForEach default void run(PRef p) { p.setX(1); } //~ scalar: it runs only on subclasses
        @ForEach static void alone(PRef p) { p.setX(1); }
      }
      == game.Settings
      record Settings(float gain) {
        @ForEach void field(PRef p) { p.setX(gain); } //~ scalar: it reads the field gain, which is private to its record
        @ForEach void accessor(PRef p) { p.setX(gain()); } //~ scalar: it calls gain, which the compiler writes
      }
      == game.Gear
      enum Gear {
        LOW(1), HIGH(2);
        final int ratio;
        Gear(int ratio) { this.ratio = ratio; }
        @ForEach void turn(PRef p) { p.setN(p.n() * ratio); }
      }
      """;

  private static final String NAMES =
      """
      == other.Tools
      public class Tools {
        protected static final double PI = 3;
        public static double abs(double x) { return 42; }
        public enum Level { A, B }
        public static final Object Level = null;
      }
      == other.Parent
      public class Parent { protected static final int K = 5; static final int J = 6; private static final int L = 7; }
      == other.Kernel
      @Deprecated(forRemoval = true) public enum Kernel { A, B }
      == game.Neighbours
      record Neighbours(Auxiliary side) {}
      enum Auxiliary { A, B }
      == game.Imports
      import static other.Tools.abs; import static java.lang.Math.*;
      class Imports {
        @ForEach static void both(PRef p) { p.setN((int) abs(p.n())); } //~ scalar: it calls abs, which is imported both by name and by `*`
        @ForEach static void star(PRef p) { p.setX(max(p.x(), 1)); }
      }
      == game.Stars
      import static other.Tools.*; import static java.lang.Math.*;
      class Stars { @ForEach static void notProtected(PRef p) { p.setX((float) PI + abs(p.x())); } }
      == game.Shadows
      interface Constants { int J = 60, L = 70; }
      class Sibling { private static float pick(int n) { return 1; } static float pick(float x) { return 2; } }
      class Shadows extends other.Parent implements Constants {
        static class Math { static float abs(float x) { return x + 1; } }
        static int kind(byte b) { return 1; } static int kind(int n) { return 2; }
        static int kind(long n) { return 3; } static int kind(Object o) { return 4; }
        @ForEach static void inherited(PRef p) { p.setN(K + J + L); }
        @ForEach static void locals(PRef p, int J) { { int K = 1; p.setX(K); } p.setN(K + J); }
        @ForEach static void ownMath(PRef p) { p.setX(Math.abs(p.x()) + java.lang.Math.abs(p.y())); }
        @ForEach static void likeAClass(PRef p, Vec Float, Vec game) { p.setX(Float.x() + game.y()); }
        @ForEach static void notPrivate(PRef p) { p.setX(Sibling.pick(p.n())); }
        @ForEach static void overloads(PRef p, MixView m) { p.setN(kind(m.b()) + 10 * kind(m.s()) + 100 * kind(m.l())); }
        @ForEach static void narrow(PRef p, MixView m) { p.setN(kind(m.on() ? m.b() : 1)); } //~ scalar: it calls kind, whose overload is unclear
        @ForEach static void promotes(MixRef m, PView p) { m.setD(m.on() ? 16_777_217 + p.n() : p.x()); } //~ scalar: it converts a `?:` that mixes
        @ForEach static void promotesLong(MixRef m) { m.setL((long) (m.on() ? m.l() : m.d())); } //~ scalar: it converts a `?:` that mixes
        @ForEach static void inSwitch(MixRef m, PView p) { m.setD(switch (p.n()) { default -> m.on() ? m.l() : p.x(); }); } //~ scalar: the results of its switch
        @ForEach static void castArm(MixRef m, PView p) { m.setD(m.on() ? (float) (16_777_217 + p.n()) : p.x() > 0 ? 1 : p.x()); }
        @ForEach static void sameType(MixRef m, PView p) { float x = m.on() ? 16_777_217 + p.n() : p.x(); m.setD(x); }
        @ForEach static void inferred(MixRef m, PView p) { var x = m.on() ? 16_777_217 + p.n() : p.x(); m.setD(x); }
        @ForEach static void switchArm(MixRef m, PView p) { m.setD(m.on() ? switch (p.n()) { default -> 16_777_217 + p.n(); } : p.x()); } //~ scalar: it converts a `?:` that mixes
        @ForEach static void switchCast(MixRef m, PView p) { m.setD((float) switch (p.n()) { case 1 -> 1; default -> 16_777_217 + p.n(); }); }
      }
      == game.ClashesSystems_Kernel1
      class ClashesSystems_Kernel1 {}
      == game.Clashes
      import java.lang.annotation.*;
      @SuppressWarnings("removal") class Clashes {
        @Target(ElementType.TYPE_USE) @interface Unit {}
        private enum Secret { A, B }
        record Holder(Secret secret, @Unit float x) {}
        @Deprecated static Secret secret = Secret.B;
        @ForEach static void a(PRef turn, int ClashesSystems_Kernel0, int Kernel, int Values, Mood stop, int end, int A_KERNEL) {
          turn.setN(ClashesSystems_Kernel0 + Kernel + Values + stop.ordinal() + end + A_KERNEL);
        }
        @ForEach static void aKernel(PRef matches, int tolerance, int row, int Mood) { matches.setN(tolerance + row + Mood); }
        @ForEach static void aRowsByKernel(PRef p, other.Kernel k, Neighbours n) { p.setN(k.ordinal() + n.side().ordinal()); }
        @ForEach static void obscured(PRef p, other.Tools.Level level) { p.setN(level.ordinal()); }
        @ForEach static void hidden(PRef p, Holder h, @Unit int n) { if (h.secret() == secret) { p.setX(h.x() + n); } }
      }
      == Values
      import game.*;
      class Values { @ForEach static void unnamed(PRef p, Mood mood) { p.setN(mood.ordinal()); } }
      """;

  private static final String LOOKUPS =
      """
      == game.Lookups
      class Lookups {
        static float gap(PAccess all, long other, float x) { return all.x(other) - x; }
        @ForEach static void aim(LinkView l, MixRef m, PView p, PAccess all) { m.setD(gap(all, l.far(), p.x()) + all.y(l.next())); }
        @ForEach static void dtypes(LinkView l, PRef p, MixAccess all) {
          MixRef m = all.ref(l.nextBits());
          p.setX((float) (m.b() + m.s() + m.l() + m.d() + m.u8() + m.u16() + m.u32()));
          p.setN(m.on() ? m.mood().ordinal() : m.target() == null ? -1 : -2);
        }
        @ForEach static void whole(LinkView l, PRef p, ShapeAccess all) { p.setX(all.get(l.last()).at().x() + all.v(l.next(), 1)); }
        @ForEach static void guarded(MixView m, PRef p, BoostAccess all) { if (all.has(m.target())) { p.setX(all.by(m.target())); } }
        @ForEach static void missing(LinkView l, PRef p, BoostAccess all) { p.setN(1); p.setX(all.by(l.next())); }
        @ForEach static void none(MixView m, PRef p, HpAccess all) { if (p.n() > 40) { p.setX(all.points(m.target())); } }
        @ForEach static void sparse(LinkView l, PRef p, BuffAccess all) { p.setX(all.has(l.far()) ? all.by(l.far()) : 9); }
        @ForEach(without = Buff.class) static void gated(LinkView l, PRef p, PAccess all) { p.setX(all.x(l.last()) + 1); }
        @ForEach static void ahead(LinkView l, PRef p, PAccess all) { p.setX(all.x(l.next()) + 1); }
        @ForEach static void behind(LinkView l, PRef p, PAccess all) { p.setX(p.x() * 2); p.setY(all.x(l.last())); }
        @ForEach static P returned(LinkView l, PAccess all) { return all.get(l.last()); }
        @ForEach static void shared(PRef p, WindView w, PAccess all) { p.setN(all.n(w.source()) + 1); }
        @ForEach static void passed(PRef p, long other, PAccess all) { p.setN(all.has(other) ? 1 : 2); }
        @ForEach(parallel = true) static void parallel(LinkView l, HpRef hp, PAccess all) { hp.setPoints(all.n(l.far())); }
        @ForEach static void meddles(LinkView l, PRef p, HpAccess all) {
          p.setX(all.points(l.next()));
          if (p.n() % 40 == 15) { all.setPoints(l.far(), 99); all.setPoints(l.last(), 77); } //~ rows: it writes to another entity's Hp
        }
        @ForEach static void chain(LinkView l, PRef p, LinkAccess links, PAccess all) {
          p.setX(all.x(links.next(l.next()))); //~ scalar: it looks up a handle that is not simply a field
        }
        @ForEach static void moved(LinkRef l, PRef p, PAccess all) { l.setFar(l.nextBits()); p.setN(all.n(l.far())); }
        @ForEach static void foreign(LinkView l, PRef p, @Arg PAccess all) { p.setX(all.x(l.next())); } //~ scalar: it calls all.x
        @ForEach static void object(LinkView l, PRef p, AwkwardAccess all) { p.setX(all.v(l.next(), 0)); } //~ scalar: it uses Awkward.v, whose layout is ROWS
      }
      """;

  private static final String NEWER_JAVA =
      """
      == game.Newer
      class Newer {
        @ForEach static void qualified(MixView m, PRef p) { switch (m.mood()) { case Mood.RUN -> p.setN(1); default -> {} } }
        @ForEach static void unnamed(ShapeView s, PRef p) { var _ = p.x(); for (float _ : s.v()) { p.setN(p.n() + 1); } }
        @ForEach static void maths(PRef p) { p.setX(Math.clamp(p.x(), -1, 1)); p.setN(Math.clamp(Math.ceilDiv(p.n(), 4), 2, 9)); }
        @ForEach static void guard(MixView m, PRef p) {
          switch (m.mood()) { case Mood k when p.x() > 0 -> p.setN(1); default -> p.setN(2); } //~ scalar: its switch has a pattern
        }
        @ForEach static void orNull(MixView m, PRef p) {
          switch (m.mood()) { case RUN -> p.setN(1); case null, default -> p.setN(2); } //~ scalar: its switch has a case for null
        }
      }
      == game.Modular
      import module java.base;
      class Modular { @ForEach static void run(PRef p) { p.setX(Math.abs(p.x())); } }
      """;

  /** In one run of javac, since the components take most of its time. */
  @Test
  void eachSystemIsReportedAsMarkedAndItsKernelEqualsItsScalarLoop() {
    String newer = Runtime.version().feature() >= 25 ? NEWER_JAVA : "";
    Playground.of(ORDINARY + OBSTACLES + NAMES + LOOKUPS + newer).check();
  }
}
