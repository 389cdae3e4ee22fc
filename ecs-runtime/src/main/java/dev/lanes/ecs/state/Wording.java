package dev.lanes.ecs.state;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.spi.Platform;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Pieces of error messages. */
public final class Wording {
  private static final int LONGEST_QUOTE = 80;

  private Wording() {}

  /** Returns "7v2" for index 7 and generation 2. */
  public static String id(long entity) {
    return Handles.index(entity) + "v" + Handles.generation(entity);
  }

  /** Shortens text from a file, which may be of any length. */
  public static String clip(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }

  public static String quote(String text) {
    return '"' + clip(text) + '"';
  }

  public static String repeated(String key) {
    return "the key " + quote(key) + " appears twice. Remove one.";
  }

  /** Says that a name is unknown, and which known name is nearest. */
  public static String unknown(String what, String name, Collection<String> known) {
    String typed = clip(name).toLowerCase(Locale.ROOT);
    String hint =
        known.stream()
            .min(Comparator.comparingInt(other -> distance(typed, other.toLowerCase(Locale.ROOT))))
            .map(
                nearest ->
                    "The nearest known name is "
                        + quote(nearest)
                        + (looksAlike(name, nearest)
                            ? ", whose accents are encoded in another way."
                            : "."))
            .orElse("None is declared here.");
    return "there is no " + what + " " + quote(name) + ". " + hint;
  }

  /** Returns whether a name could be a slip for a known one. */
  public static boolean isNear(String name, String known) {
    int slips = distance(clip(name).toLowerCase(Locale.ROOT), known.toLowerCase(Locale.ROOT));
    return slips <= Math.max(1, known.length() / 3);
  }

  private static boolean looksAlike(String name, String known) {
    return !Platform.isTeaVm()
        && Normalizer.normalize(clip(name), Normalizer.Form.NFC)
            .equals(Normalizer.normalize(known, Normalizer.Form.NFC));
  }

  /** Returns the fewest insertions, deletions and replacements that turn one into the other. */
  private static int distance(String from, String to) {
    int[] costs = new int[to.length() + 1];
    Arrays.setAll(costs, j -> j);
    for (int i = 0; i < from.length(); i++) {
      int diagonal = costs[0]++;
      for (int j = 1; j < costs.length; j++) {
        int replace = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = costs[j];
        costs[j] = Math.min(replace, Math.min(costs[j], costs[j - 1]) + 1);
      }
    }
    return costs[to.length()];
  }
}
