package dev.lanes.ecs.processor.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses standard JSON. It is here so that no JSON library reaches users' processor paths. */
final class JsonParser {
  private static final int MAX_DEPTH = 256;
  private static final Pattern NUMBER =
      Pattern.compile("-?(?:0|[1-9][0-9]*)(?:\\.[0-9]+)?(?:[eE][+-]?[0-9]+)?");
  private static final Pattern WORD = Pattern.compile("true|false|null");
  private static final Pattern HEX_ESCAPE = Pattern.compile("u[0-9a-fA-F]{4}");
  private static final String ESCAPES = "\"\\/bfnrt";
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";

  private final String text;
  private int position;

  private JsonParser(String text) {
    this.text = text;
  }

  static Json parse(String text) throws BadDefault {
    JsonParser parser = new JsonParser(text);
    Json value = parser.value(0);
    parser.skipSpace();
    if (parser.position < text.length()) {
      throw parser.expected("the end");
    }
    return value;
  }

  private Json value(int depth) throws BadDefault {
    if (depth > MAX_DEPTH) {
      throw new BadDefault("it nests more than " + MAX_DEPTH + " deep. Match the field's shape.");
    }
    if (take('[')) {
      return array(depth);
    }
    if (take('{')) {
      return members(depth);
    }
    if (take('"')) {
      return new Json.Text(restOfString());
    }
    String number = match(NUMBER);
    if (!number.isEmpty()) {
      return new Json.Numeral(number);
    }
    String word = match(WORD);
    if (word.isEmpty()) {
      throw expected("a value");
    }
    return new Json.Word(word);
  }

  private Json array(int depth) throws BadDefault {
    List<Json> items = new ArrayList<>();
    while (!take(']')) {
      if (!items.isEmpty() && !take(',')) {
        throw expected("`,` or `]`");
      }
      items.add(value(depth + 1));
    }
    return new Json.Array(items);
  }

  private Json members(int depth) throws BadDefault {
    Map<String, Json> values = new LinkedHashMap<>();
    while (!take('}')) {
      if (!values.isEmpty() && !take(',')) {
        throw expected("`,` or `}`");
      }
      if (!take('"')) {
        throw expected("a quoted name");
      }
      String name = restOfString();
      if (!take(':')) {
        throw expected("`:`");
      }
      if (values.put(name, value(depth + 1)) != null) {
        throw new BadDefault("it has \"" + name + "\" twice. Remove one.");
      }
    }
    return new Json.Members(values);
  }

  private String restOfString() throws BadDefault {
    StringBuilder value = new StringBuilder();
    while (position < text.length()) {
      char c = text.charAt(position++);
      if (c == '"') {
        return value.toString();
      }
      value.append(c == '\\' ? escape() : c);
    }
    throw expected("a closing quote");
  }

  private char escape() throws BadDefault {
    String hex = match(HEX_ESCAPE);
    if (!hex.isEmpty()) {
      return (char) Integer.parseInt(hex.substring(1), 16);
    }
    int known = position < text.length() ? ESCAPES.indexOf(text.charAt(position)) : -1;
    if (known < 0) {
      throw expected("an escape such as \\n");
    }
    position++;
    return ESCAPED.charAt(known);
  }

  /** Consumes and returns what the pattern matches here, which may be nothing. */
  private String match(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(position, text.length());
    if (!matcher.lookingAt()) {
      return "";
    }
    position = matcher.end();
    return matcher.group();
  }

  private boolean take(char wanted) {
    skipSpace();
    boolean found = position < text.length() && text.charAt(position) == wanted;
    if (found) {
      position++;
    }
    return found;
  }

  private void skipSpace() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
  }

  private BadDefault expected(String what) {
    return new BadDefault(
        "it is not JSON: expected "
            + what
            + " at character "
            + (position + 1)
            + ". Write a number as \"1.5\", an array as \"[1, 2]\", and a string or an enum constant"
            + " with its own quotes, as \"\\\"IDLE\\\"\".");
  }
}
