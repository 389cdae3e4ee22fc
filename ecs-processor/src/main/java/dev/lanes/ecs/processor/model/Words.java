package dev.lanes.ecs.processor.model;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A name as lower-case ASCII words, from which each language spells its own identifier.
 *
 * @param words never empty
 */
public record Words(List<String> words) {
  private static final Pattern WORD =
      Pattern.compile("[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z]+[0-9]*|[0-9]+|[^\\x00-\\x7F]");

  /** Splits any text. Accents are dropped, and other characters beyond ASCII become numbers. */
  public static Words of(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("[\\u0300-\\u036F]", "");
    List<String> words = WORD.matcher(plain).results().map(found -> word(found.group())).toList();
    return new Words(words.isEmpty() ? List.of("unnamed") : words);
  }

  /** Returns these words, led by one more if they start with a digit. */
  public Words asIdentifier() {
    return Character.isDigit(words.get(0).charAt(0)) ? of("n").then(this) : this;
  }

  public Words then(Words more) {
    return new Words(Stream.concat(words.stream(), more.words.stream()).toList());
  }

  /** Returns {@code MaxSpeed}. */
  public String pascal() {
    return words.stream().map(Identifiers::capitalize).collect(Collectors.joining());
  }

  /** Returns {@code max_speed}. */
  public String snake() {
    return String.join("_", words);
  }

  /** Returns {@code MAX_SPEED}. */
  public String constant() {
    return snake().toUpperCase(Locale.ROOT);
  }

  private static String word(String found) {
    int first = found.codePointAt(0);
    return first > 0x7F ? "u" + Integer.toHexString(first) : found.toLowerCase(Locale.ROOT);
  }
}
