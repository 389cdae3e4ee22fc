package dev.lanes.ecs.processor.bodies;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Damages a body, or adds Java that no kernel has. The system's signature stays as it is. */
final class Mutations {
  /** The head of a member is one token: with a duplicate member, javac runs no processor. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?:private )?static [^={]*|"
              + "\"[^\"]*\"|'[^']*'|\\d[\\w.]*|\\w+|[-+*/%&|^<>=!]+|\\s+|.");

  /** A token is replaced with another of its kind, so that the result mostly parses. */
  private static final List<Kind> KINDS =
      List.of(
          new Kind("[-+*/%&|^]|[<>]+|[<>=!]=|&&|\\|\\|", "+ - * / % & | ^ << >>> < == != && ||"),
          new Kind("[-+*/%&|^]?=", "= += /= &= >>>="),
          new Kind(
              "boolean|byte|short|char|int|long|float|double|var|Mood|Vec",
              "boolean byte char int long float double var Mood Vec String Integer Object Nothing"),
          new Kind(
              "\\d.*|true|false|null|[cvpriK]\\d+",
              "0 1L 2.5f 1e308 'x' true null \"s\" this c0 v1 p0 nothing Mood.IDLE Mood 2147483647"
                  + " (1/0) c0.get() Math.random() Vec.class"),
          new Kind("break|continue|return|yield", "break continue return yield throw"),
          new Kind(
              "(?!if|else|for|do|while|switch|case|default|new|static|final|private)[a-zA-Z]\\w*",
              "x setX get set run abs min fma ordinal hashCode toString nothing h1 Math Vec"));

  private static final List<String> STATEMENTS =
      """
      Runnable z = () -> c0.toString(); z.run();
      java.util.function.IntUnaryOperator z = Math::abs;
      class Z { int f() { return 1; } } new Z().f();
      record Vec(int x) {} int z = new Vec(1).x();
      enum Z { A } switch (Z.A) { case A -> {} }
      Object z = new Object() { int f; };
      try { int z = 1 / 0; } catch (ArithmeticException e) { } finally { }
      try (AutoCloseable z = null) { } catch (Exception e) { }
      if ((Object) c0 instanceof String z && z.isEmpty()) { }
      String z = "a" + 1; switch (z) { case "a1": z += 2f; default: }
      synchronized (c0) { assert c0 != null : "z"; }
      int[] z = {1, 2}; for (int y : z) { z[0] += y; }
      Integer z = 1; z++; long y = z;
      var z = c0; z = null; c0 = z;
      int z; z++;
      var z = z + 1;
      var z = null;
      z: { break z; }
      z: z: for (;;) { continue y; }
      ; {} ;
      for (int z = 0; z < Integer.MAX_VALUE; z++) { for (long y = 0; y < 1L << 62; y++) { } }
      for (int z = 0; z < 9; z++) { z--; }
      for (byte z = 0; z < 200; z++) { }
      for (float z = 0; z < 1e9f; z++) { }
      if (c0 != null) { while (true) { } }
      switch (1) { }
      switch (1L) { case 1: case 1: default: default: }
      int z = switch (1) { case 1 -> 2; };
      int z = switch (1) { default -> throw new Error(); };
      switch (Mood.IDLE) { case NOTHING -> {} }
      int z = Math.abs() + Math.min(1, 2, 3) + (int) true + new Vec(1).x();
      int z = self(3) + ping(3);
      int z = twice30(1);
      int z = lost(1) + found(1).x();
      int z = LOOP + changing++;
      int z = sum(1, 2) + same(3) + nothing() + absent(1);
      """
          .lines()
          .toList();

  /**
   * What those statements use, each after a word that calls for it. Inlining {@code twice30} would
   * take a billion copies.
   */
  private static final Map<String, String> MEMBERS =
      Map.of(
          "self(",
              "static int self(int n) { return n <= 0 ? 0 : self(n - 1); }"
                  + " static int ping(int n) { return pong(n); }"
                  + " static int pong(int n) { return ping(n); }",
          "twice30(",
              "static int twice0(int n) { return n + 1; }"
                  + IntStream.range(0, 30)
                      .mapToObj(
                          i ->
                              " static int twice%d(int n) { return twice%d(twice%2$d(n)); }"
                                  .formatted(i + 1, i))
                      .collect(Collectors.joining()),
          "lost(",
              "static int lost(Nothing n) { return n; } static Nothing found(int n) { return n; }",
          "LOOP",
              "static final int LOOP = #.BACK + 1; static final int BACK = LOOP;"
                  + " static int changing;",
          "sum(",
              "static int sum(int... all) { return all.length; }"
                  + " static <T> T same(T it) { return it; }"
                  + " static int nothing() { throw new Error(); } static native int absent(int n);");

  private static final int DEEP_KINDS = 6;

  private record Kind(String pattern, String replacements) {}

  private final Dice dice;

  private Mutations(long seed) {
    dice = new Dice(~seed);
  }

  /** Consecutive seeds take the odd statements in turn, so that a short run has them all. */
  static Body of(long seed) {
    Body body = RandomBody.of(seed);
    String source = body.source();
    int start = source.indexOf("{\n", source.indexOf(" run(")) + 1;
    String rest = source.substring(start, source.lastIndexOf('}'));
    Mutations mutations = new Mutations(seed);
    int turn = (int) (seed / 3 % (STATEMENTS.size() + DEEP_KINDS));
    String code = seed % 3 == 0 ? mutations.insert(rest, turn) : mutations.damage(rest);
    String members =
        MEMBERS.entrySet().stream()
            .filter(member -> code.contains(member.getKey()))
            .map(member -> member.getValue().replace("#", body.className()) + "\n")
            .collect(Collectors.joining());
    return new Body(
        seed,
        source.substring(0, start) + code + members + "}\n",
        body.required(),
        body.optional(),
        body.isParallel());
  }

  private String insert(String code, int turn) {
    String statement = turn < STATEMENTS.size() ? STATEMENTS.get(turn) : deep(turn % DEEP_KINDS);
    // The end of a line that opens a block, but not that of a switch, within the system.
    List<Integer> places = new ArrayList<>(List.of(0));
    String system = code.substring(0, code.indexOf("\n  }\n"));
    Pattern.compile("(?m)^ *(if|for|while|do|} else)\\b(?!.*switch).*\\{$")
        .matcher(system)
        .results()
        .forEach(match -> places.add(match.end()));
    int at = dice.pick(places);
    return code.substring(0, at) + " " + statement + code.substring(at);
  }

  /** Deep, but within what javac's own recursion takes. */
  private String deep(int kind) {
    int depth = dice.between(100, 200);
    String start = "int z = c0 == null ? 1 : 2; ";
    return start
        + switch (kind) {
          case 0 -> "z = " + "-(".repeat(depth) + "z" + ")".repeat(depth) + ";";
          case 1 -> "z = z" + " * z + 1".repeat(depth) + ";";
          case 2 -> "if (z > 0) { ".repeat(depth) + "z++;" + " }".repeat(depth);
          case 3 -> "z = " + "z == 1 ? 2 : ".repeat(depth) + "3;";
          case 4 -> "z = z * z + z;".repeat(depth * 5);
          default ->
              IntStream.range(0, 30)
                      .mapToObj("for (int y%1$d = 0; y%1$d < 3; y%1$d++) "::formatted)
                      .collect(Collectors.joining())
                  + "z *= z;";
        };
  }

  private String damage(String code) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(code).results().map(MatchResult::group).toList());
    for (int changes = dice.between(1, 2); changes > 0; ) {
      int at = dice.below(tokens.size());
      changes -= !tokens.get(at).isBlank() && change(tokens, at) ? 1 : 0;
    }
    return String.join("", tokens);
  }

  private boolean change(List<String> tokens, int at) {
    String token = tokens.get(at);
    if (dice.percent(4)) {
      tokens.set(at, "");
      return true;
    }
    for (Kind kind : KINDS) {
      if (token.matches(kind.pattern())) {
        int other =
            dice.pick(
                IntStream.range(0, tokens.size())
                    .filter(i -> tokens.get(i).matches(kind.pattern()))
                    .boxed()
                    .toList());
        boolean swaps = !tokens.get(other).equals(token) && dice.percent(35);
        tokens.set(at, swaps ? tokens.set(other, token) : dice.word(kind.replacements()));
        return true;
      }
    }
    return false;
  }
}
