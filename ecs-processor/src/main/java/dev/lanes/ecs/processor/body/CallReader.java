package dev.lanes.ecs.processor.body;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import dev.lanes.ecs.processor.body.Type.Primitive;
import dev.lanes.ecs.processor.model.Accessor;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads calls: of accessors, of helpers, of the JDK's functions and of records' constructors. */
record CallReader(Context context, ExpressionReader expressions, NameReader names) {
  private static final List<Type> HANDLES = List.of(Type.Simple.ENTITY, Primitive.LONG);

  Expr call(MethodInvocationTree tree) {
    if (tree.getMethodSelect() instanceof IdentifierTree name) {
      return ofMethods(context.names.methods(name.getName().toString()), tree);
    }
    if (!(tree.getMethodSelect() instanceof MemberSelectTree dotted)) {
      throw context.refuse(tree);
    }
    String name = dotted.getIdentifier().toString();
    Optional<TypeElement> type = names.qualifier(dotted.getExpression());
    if (type.isPresent()) {
      return ofMethods(context.names.methods(type.get(), name), tree);
    }
    Expr receiver = expressions.read(dotted.getExpression());
    long line = context.line(tree);
    if (receiver.type() instanceof Type.Cursor cursor) {
      return access(receiver, cursor, name, arguments(tree.getArguments()), line)
          .orElseThrow(() -> context.refuse(tree, calls(tree)));
    }
    if (receiver.type() instanceof Type.Access access) {
      return lookup(receiver, access, name, arguments(tree.getArguments()), line)
          .orElseThrow(() -> context.refuse(tree, calls(tree)));
    }
    if (!tree.getArguments().isEmpty()) {
      throw context.refuse(tree, calls(tree));
    }
    if (receiver.type() instanceof Type.Enumeration && name.equals("ordinal")) {
      return new Expr.Count(receiver, line);
    }
    return NameReader.member(receiver, name, line)
        .orElseThrow(
            () ->
                receiver instanceof Expr.Opaque opaque
                    ? new Untranslatable(opaque.obstacle())
                    : context.refuse(tree, calls(tree) + on(receiver.type())));
  }

  Expr construct(NewClassTree tree) {
    Type type = context.type(tree.getIdentifier());
    long line = context.line(tree);
    if (!(type instanceof Type.Struct struct) || tree.getClassBody() != null) {
      throw Typing.unusable(new Expr.Null(type), line);
    }
    List<Expr> arguments = arguments(tree.getArguments());
    List<Type> members = struct.members().stream().map(Type.Member::type).toList();
    TypeElement record = context.names.type(tree.getIdentifier()).orElseThrow();
    Overloads overloads = new Overloads(context.types);
    boolean isCanonical =
        overloads
            .pick(ElementFilter.constructorsIn(record.getEnclosedElements()), arguments)
            .filter(constructor -> overloads.parameters(constructor).equals(members))
            .isPresent();
    if (!isCanonical) {
      String reason = "it calls a constructor of " + record.getSimpleName() + " that has code";
      return new Expr.Opaque(type, new Obstacle(line, reason));
    }
    return new Expr.Construct(type, converted(arguments, members, line));
  }

  private Expr ofMethods(List<ExecutableElement> methods, MethodInvocationTree tree) {
    if (methods.isEmpty()) {
      throw context.refuse(tree, calls(tree));
    }
    if (methods.stream().allMatch(method -> objection(method) != null)
        && methods.stream().map(this::returned).distinct().count() == 1) {
      return opaque(methods.get(0), tree);
    }
    List<Expr> arguments = arguments(tree.getArguments());
    Overloads overloads = new Overloads(context.types);
    ExecutableElement method =
        overloads
            .pick(methods, arguments)
            .orElseThrow(() -> context.refuse(tree, calls(tree) + ", whose overload is unclear"));
    if (objection(method) != null) {
      return opaque(method, tree);
    }
    long line = context.line(tree);
    List<Type> parameters = overloads.parameters(method);
    List<Expr> passed = converted(arguments, parameters, line);
    Operator function = Functions.of(method);
    if (function == null) {
      return new Expr.Call(passed, context.routines.of(method), line);
    }
    List<Expr> operands = Operators.converted(passed, Typing.promote(parameters), line);
    return new Expr.Operation((Primitive) returned(method), function, operands, line);
  }

  private @Nullable String objection(ExecutableElement method) {
    if (Functions.of(method) != null) {
      return null;
    }
    return Functions.isOfMath(method)
        ? "which has no vector form with the same bits"
        : context.routines.objection(method);
  }

  private Expr opaque(ExecutableElement method, MethodInvocationTree tree) {
    String reason = calls(tree) + ", " + objection(method);
    return new Expr.Opaque(returned(method), new Obstacle(context.line(tree), reason));
  }

  /** Reads {@code places.x(entity)} as {@code places.ref(entity).x()}. */
  private Optional<Expr> lookup(
      Expr receiver, Type.Access access, String name, List<Expr> arguments, long line) {
    if (arguments.isEmpty() || !HANDLES.contains(arguments.get(0).type())) {
      return Optional.empty();
    }
    Type.Cursor cursor = new Type.Cursor(access.component(), true);
    Expr ref = new Expr.Lookup(cursor, receiver, arguments.get(0), line);
    Optional<Expr> field = access(ref, cursor, name, arguments.subList(1, arguments.size()), line);
    if (field.isPresent() || arguments.size() > 1) {
      return field;
    }
    return switch (name) {
      case "ref" -> Optional.of(ref);
      case "has" ->
          Optional.of(new Expr.Lookup(Primitive.BOOLEAN, receiver, arguments.get(0), line));
      default -> Optional.empty();
    };
  }

  private Optional<Expr> access(
      Expr receiver, Type.Cursor cursor, String name, List<Expr> arguments, long line) {
    int count = arguments.size();
    for (Accessor accessor : cursor.component().accessors()) {
      int indexes = accessor.indexCount();
      boolean reads = accessor.getter().equals(name) && count == indexes;
      if (reads || (accessor.setter().equals(name) && count == indexes + 1)) {
        Type type = context.types.of(accessor.valueType());
        // An entity's field has a second setter, which takes its bits.
        if (reads
            || type != Type.Simple.ENTITY
            || Typing.isReference(arguments.get(indexes).type())) {
          return Optional.of(access(receiver, accessor, type, arguments, reads, line));
        }
      }
    }
    boolean reads = name.equals("get") && count == 0;
    if (reads || (name.equals("set") && count == 1)) {
      Type type = context.types.of(cursor.component().type());
      return Optional.of(access(receiver, null, type, arguments, reads, line));
    }
    return Optional.empty();
  }

  private static Expr access(
      Expr cursor,
      @Nullable Accessor accessor,
      Type type,
      List<Expr> arguments,
      boolean reads,
      long line) {
    int count = accessor == null ? 0 : accessor.indexCount();
    List<Expr> indexes = Operators.converted(arguments.subList(0, count), Primitive.INT, line);
    Type.Foreign foreign = type instanceof Type.Foreign whole ? whole : type.foreignRecord();
    if (foreign != null) {
      Obstacle obstacle = new Obstacle(line, "it uses " + foreign.description());
      return new Expr.Opaque(reads ? type : Type.Simple.VOID, obstacle);
    }
    Expr written = reads ? null : Typing.convert(arguments.get(count), type, line);
    return new Expr.Access(
        reads ? type : Type.Simple.VOID, cursor, accessor, indexes, written, line);
  }

  private Type returned(ExecutableElement method) {
    return context.types.of(method.getReturnType());
  }

  private List<Expr> arguments(List<? extends ExpressionTree> trees) {
    return trees.stream().map(expressions::read).toList();
  }

  private static List<Expr> converted(List<Expr> values, List<Type> types, long line) {
    return IntStream.range(0, values.size())
        .mapToObj(i -> Typing.convert(values.get(i), types.get(i), line))
        .toList();
  }

  /** Names the method, with what comes before it only if that is a plain name. */
  private static String calls(MethodInvocationTree tree) {
    return "it calls "
        + (tree.getMethodSelect() instanceof MemberSelectTree dotted
                && !(dotted.getExpression() instanceof IdentifierTree)
            ? dotted.getIdentifier()
            : tree.getMethodSelect());
  }

  private static String on(Type receiver) {
    return receiver instanceof Type.Foreign foreign ? " on " + foreign.description() : "";
  }
}
