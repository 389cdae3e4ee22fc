package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.ComponentModel;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * A method that views, refs and access classes offer for one row, and the pool's method behind it.
 *
 * @param returns {@code void} for a write
 * @param target the method to call with the pool, the row and then the parameters
 */
record RowCall(
    String name, TypeName returns, List<ParameterSpec> parameters, String doc, CodeBlock target) {

  static List<RowCall> of(ComponentModel component) {
    List<RowCall> calls = new ArrayList<>();
    TypeName pool = component.names().pool();
    List<Accessor> accessors = component.accessors();
    for (Accessor accessor : accessors) {
      List<ParameterSpec> indexes = Code.indexParameters(accessor.indexCount());
      calls.add(
          new RowCall(
              accessor.getter(),
              accessor.valueType(),
              indexes,
              "Returns " + describe(accessor, "a copy of ") + ".",
              CodeBlock.of("$T.$L", pool, accessor.getter())));
      calls.add(
          write(
              accessor.setter(),
              indexes,
              accessor.valueType(),
              describe(accessor, "all of "),
              CodeBlock.of("$T.$L", pool, accessor.setter())));
    }
    // A field's own accessor wins over this convenience.
    if (accessors.stream().noneMatch(accessor -> accessor.takesName("get"))) {
      String doc = "Returns a new record of the whole component.";
      CodeBlock load = CodeBlock.of("$T.BINDING.load", pool);
      calls.add(new RowCall("get", component.type(), List.of(), doc, load));
    }
    CodeBlock store = CodeBlock.of("$T.BINDING.store", pool);
    calls.add(write("set", List.of(), component.type(), "the whole component", store));
    return calls;
  }

  boolean isWrite() {
    return returns.equals(TypeName.VOID);
  }

  /** Starts the public method, with these parameters before its own. */
  MethodSpec.Builder declare(ParameterSpec... leading) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns)
        .addParameters(List.of(leading))
        .addParameters(parameters);
  }

  /** Returns the statement that passes the call on to the pool. */
  CodeBlock delegate(Object pool, Object row) {
    return forward(target, pool, row);
  }

  /** Returns the statement that calls a method with these arguments, then the parameters. */
  CodeBlock forward(CodeBlock method, Object... leading) {
    List<Object> arguments = new ArrayList<>(List.of(leading));
    parameters.forEach(parameter -> arguments.add(parameter.name()));
    return CodeBlock.of("$L$L($L)", isWrite() ? "" : "return ", method, Code.list(arguments));
  }

  private static RowCall write(
      String name, List<ParameterSpec> indexes, TypeName value, String what, CodeBlock target) {
    List<ParameterSpec> parameters = new ArrayList<>(indexes);
    parameters.add(ParameterSpec.builder(value, "value").build());
    return new RowCall(name, TypeName.VOID, parameters, "Sets " + what + ".", target);
  }

  private static String describe(Accessor accessor, String wholeArray) {
    String field = "{@code " + accessor.node().path() + "}";
    String element =
        accessor.indexCount() == 0
            ? field
            : "an element of " + field + ", of shape " + accessor.node().fullShape();
    return switch (accessor.form()) {
      case ELEMENT -> element;
      case ARRAY -> wholeArray + field;
      case BITS -> element + ", as {@code Entity.bits()} or 0 for null";
    };
  }
}
