package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.Medium;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * A method that views, refs and access classes offer for one row, and the pool's method behind it.
 *
 * @param returns {@code void} for a write
 * @param method the pool's static method; or, for the whole component, {@code load} or {@code
 *     store}
 */
record RowCall(
    ClassName component,
    String name,
    TypeName returns,
    List<ParameterSpec> parameters,
    String doc,
    String method,
    boolean isWhole,
    boolean isWrite) {

  /** Makes one that writes if it returns nothing. */
  RowCall(
      ClassName component,
      String name,
      TypeName returns,
      List<ParameterSpec> parameters,
      String doc,
      String method,
      boolean isWhole) {
    this(component, name, returns, parameters, doc, method, isWhole, returns.equals(TypeName.VOID));
  }

  static List<RowCall> of(ComponentModel component) {
    List<RowCall> calls = new ArrayList<>();
    ClassName type = component.type();
    List<Accessor> accessors = component.accessors();
    for (Accessor accessor : accessors) {
      List<ParameterSpec> indexes = Code.indexParameters(accessor.indexCount());
      String getter = accessor.getter();
      String setter = accessor.setter();
      String read = "Returns " + describe(accessor, "a copy of ") + ".";
      String write = "Sets " + describe(accessor, "all of ") + ".";
      calls.add(new RowCall(type, getter, accessor.valueType(), indexes, read, getter, false));
      calls.add(
          new RowCall(
              type,
              setter,
              TypeName.VOID,
              withValue(indexes, accessor.valueType()),
              write,
              setter,
              false));
    }
    component
        .collections()
        .forEach(
            field ->
                calls.addAll(
                    new CollectionMethods(component, field, Medium.LANES).calls().keySet()));
    // A field's own accessor wins over this convenience.
    if (accessors.stream().noneMatch(accessor -> accessor.takesName("get"))) {
      String doc = "Returns a new record of the whole component.";
      calls.add(new RowCall(type, "get", type, List.of(), doc, "load", true));
    }
    String doc = "Sets the whole component.";
    calls.add(
        new RowCall(type, "set", TypeName.VOID, withValue(List.of(), type), doc, "store", true));
    return calls;
  }

  /** Returns the statement that passes the call on to a pool. */
  CodeBlock delegate(Medium medium, Object pool, Object row) {
    if (!isWhole) {
      return forward(CodeBlock.of("$T.$L", medium.pool(component), method), pool, row);
    }
    return isWrite()
        ? wholeRow(medium, component, method, pool, List.of(row, "value"))
        : CodeBlock.of("return $L", wholeRow(medium, component, method, pool, List.of(row)));
  }

  /** Returns a call of {@code load} or {@code store}, with the row and any value as arguments. */
  static CodeBlock wholeRow(
      Medium medium, ClassName component, String method, Object pool, List<?> arguments) {
    return medium == Medium.LANES
        ? CodeBlock.of(
            "$T.BINDING.$L($L, $L)", medium.pool(component), method, pool, Code.list(arguments))
        : CodeBlock.of("$L.$L($L)", pool, method, Code.list(arguments));
  }

  /** Starts the public method, with these parameters before its own. */
  MethodSpec.Builder declare(ParameterSpec... leading) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns)
        .addParameters(List.of(leading))
        .addParameters(parameters);
  }

  /** Returns the statement that calls a method with these arguments, then the parameters. */
  CodeBlock forward(CodeBlock target, Object... leading) {
    List<Object> arguments = new ArrayList<>(List.of(leading));
    parameters.forEach(parameter -> arguments.add(parameter.name()));
    return CodeBlock.of(
        "$L$L($L)", returns.equals(TypeName.VOID) ? "" : "return ", target, Code.list(arguments));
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

  private static List<ParameterSpec> withValue(List<ParameterSpec> indexes, TypeName value) {
    List<ParameterSpec> parameters = new ArrayList<>(indexes);
    parameters.add(ParameterSpec.builder(value, "value").build());
    return parameters;
  }
}
