package dev.lanes.ecs.processor.body;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;

/** Picks the method that a call means, where that can be told without boxing or subclasses. */
record Overloads(TypeReader types) {
  Optional<ExecutableElement> pick(List<ExecutableElement> methods, List<Expr> arguments) {
    List<ExecutableElement> sized =
        methods.stream().filter(each -> each.getParameters().size() == arguments.size()).toList();
    if (sized.size() == 1 && methods.stream().noneMatch(ExecutableElement::isVarArgs)) {
      return Optional.of(sized.get(0));
    }
    if (sized.stream().anyMatch(each -> isUnclear(arguments, parameters(each)))) {
      return Optional.empty();
    }
    List<Type> given = arguments.stream().map(Expr::type).toList();
    List<ExecutableElement> fitting =
        sized.stream().filter(each -> fit(given, parameters(each))).toList();
    List<ExecutableElement> best =
        fitting.stream()
            .filter(
                each ->
                    fitting.stream().allMatch(other -> fit(parameters(each), parameters(other))))
            .toList();
    return best.size() == 1 ? Optional.of(best.get(0)) : Optional.empty();
  }

  List<Type> parameters(ExecutableElement method) {
    return method.getParameters().stream().map(each -> types.of(each.asType())).toList();
  }

  private static boolean fit(List<Type> given, List<Type> taken) {
    return IntStream.range(0, given.size())
        .allMatch(i -> Typing.isSubtype(given.get(i), taken.get(i)));
  }

  private static boolean isUnclear(List<Expr> arguments, List<Type> taken) {
    return IntStream.range(0, arguments.size())
        .anyMatch(i -> isUnclear(arguments.get(i), taken.get(i)));
  }

  private static boolean isUnclear(Expr argument, Type taken) {
    if (Typing.isReference(argument.type()) && Typing.isReference(taken)) {
      return isForeign(argument.type()) || isForeign(taken);
    }
    return Typing.isNarrow(taken) && Typing.mayBeNarrower(argument);
  }

  private static boolean isForeign(Type type) {
    return type instanceof Type.Array array
        ? isForeign(array.element())
        : type instanceof Type.Foreign;
  }
}
