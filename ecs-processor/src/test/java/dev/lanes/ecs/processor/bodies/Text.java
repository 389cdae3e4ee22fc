package dev.lanes.ecs.processor.bodies;

/** Puts source together. Every expression is kept as a primary, in parentheses if need be. */
final class Text {
  private Text() {}

  static String binary(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }

  static String ternary(String condition, String yes, String no) {
    return "(" + condition + " ? " + yes + " : " + no + ")";
  }

  static String cast(Type type, String operand) {
    return "((" + type + ") " + operand + ")";
  }

  static String call(String method, String... arguments) {
    StringBuilder text = new StringBuilder(method).append('(');
    for (int i = 0; i < arguments.length; i++) {
      text.append(i == 0 ? "" : ", ").append(bare(arguments[i]));
    }
    return text.append(')').toString();
  }

  /** Drops the parentheses around a whole expression. */
  static String bare(String expression) {
    int open = 0;
    for (int i = 0; i < expression.length() - 1; i++) {
      open += expression.charAt(i) == '(' ? 1 : expression.charAt(i) == ')' ? -1 : 0;
      if (open == 0) {
        return expression;
      }
    }
    return open == 0 ? expression : expression.substring(1, expression.length() - 1);
  }

  static String statement(String expression) {
    return bare(expression) + ";\n";
  }

  static String braces(String statements) {
    return "{\n" + statements.indent(2) + "}";
  }

  static String when(String condition, String statements) {
    return "if (" + bare(condition) + ") " + braces(statements) + "\n";
  }

  static String when(String condition, String statements, String otherwise) {
    return when(condition, statements).stripTrailing() + " else " + braces(otherwise) + "\n";
  }
}
