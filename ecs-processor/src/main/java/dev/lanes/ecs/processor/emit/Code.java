package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Pieces of Java that several emitters write. */
final class Code {
  /**
   * Users' declarations can draw these in generated code, where they could not silence them. "all"
   * stops Eclipse warning of those that are not needed.
   */
  private static final AnnotationSpec SUPPRESSIONS =
      AnnotationSpec.builder(SuppressWarnings.class)
          .addMember(
              "value",
              "{$L}",
              strings(
                  List.of(
                      "all",
                      "deprecation",
                      "exports",
                      "overloads",
                      "rawtypes",
                      "removal",
                      "unchecked")))
          .build();

  private static final String INDEX_LETTERS = "ijk";

  private Code() {}

  /** Gives a generated top-level type the visibility of the user's type. */
  static TypeSpec.Builder topLevel(TypeSpec.Builder type, boolean isPublic) {
    type.addAnnotation(SUPPRESSIONS);
    return isPublic ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  /** Returns a literal in ASCII, in which JavaPoet finds nothing to take for a line break. */
  static CodeBlock string(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        literal.append('\\').append(c);
      } else if (c < ' ') {
        // Octal, since javac turns a Unicode escape into a real line break before it parses.
        literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
      } else {
        literal.append(c);
      }
    }
    return CodeBlock.of("$L", Ascii.escape(literal.append('"').toString()));
  }

  static CodeBlock strings(List<String> texts) {
    return list(texts.stream().map(Code::string).toList());
  }

  static CodeBlock literals(List<? extends TypeName> types) {
    return list(types.stream().map(type -> CodeBlock.of("$T.class", type)).toList());
  }

  /** Joins names, numbers and code with commas, where a long line may wrap. */
  static CodeBlock list(List<?> items) {
    return items.stream().map(item -> CodeBlock.of("$L", item)).collect(CodeBlock.joining(",$W"));
  }

  /** Returns the names of the first {@code count} indexes. */
  static List<String> indexes(int count) {
    return IntStream.range(0, count).mapToObj(Code::index).toList();
  }

  static String index(int position) {
    return position < INDEX_LETTERS.length()
        ? INDEX_LETTERS.substring(position, position + 1)
        : "i" + position;
  }

  static List<ParameterSpec> indexParameters(int count) {
    return indexes(count).stream()
        .map(name -> ParameterSpec.builder(TypeName.INT, name).build())
        .toList();
  }

  /** Returns {@code new float[2][3]}, erasing what Java cannot make an array of. */
  static CodeBlock newArray(TypeName element, List<Integer> shape) {
    List<String> dimensions = new ArrayList<>(shape.stream().map(n -> "[" + n + "]").toList());
    TypeName base = element;
    while (base instanceof ArrayTypeName array) {
      dimensions.add("[]");
      base = array.componentType();
    }
    if (base instanceof ParameterizedTypeName generic) {
      base = generic.rawType();
    }
    return CodeBlock.of("new $T$L", base, String.join("", dimensions));
  }

  static MethodSpec.Builder override(String name, TypeName returns) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns);
  }

  static CodeBlock hex(long value) {
    return CodeBlock.of("0x$LL", Long.toHexString(value).toUpperCase(Locale.ROOT));
  }
}
