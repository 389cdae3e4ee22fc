package dev.lanes.ecs.processor.read;

import java.util.List;
import java.util.Map;

/** A value in a {@code defaultValue}. */
sealed interface Json {
  /** True, false or null. */
  record Word(String text) implements Json {}

  /** A number as written, so that each dtype rounds it once. */
  record Numeral(String text) implements Json {}

  record Text(String value) implements Json {}

  record Array(List<Json> items) implements Json {}

  record Members(Map<String, Json> values) implements Json {}
}
