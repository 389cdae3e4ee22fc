package dev.lanes.ecs.inspector.edit;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** What the user should know of an edit that went through, but not quite as asked. */
final class Notes {
  private static final int MOST = 4;
  private static final int MAX_LENGTH = 300;

  private final Set<String> sentences = new LinkedHashSet<>();

  static String entities(long count) {
    return count == 1 ? "1 entity" : String.format(Locale.ENGLISH, "%,d entities", count);
  }

  void add(String sentence) {
    sentences.add(
        sentence.length() > MAX_LENGTH ? sentence.substring(0, MAX_LENGTH) + "…" : sentence);
  }

  String take() {
    String rest = sentences.size() > MOST ? " And " + (sentences.size() - MOST) + " more." : "";
    String text = sentences.stream().limit(MOST).collect(Collectors.joining(" ")) + rest;
    sentences.clear();
    return text;
  }
}
