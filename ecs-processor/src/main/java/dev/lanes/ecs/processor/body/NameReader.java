package dev.lanes.ecs.processor.body;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import dev.lanes.ecs.processor.body.Type.Primitive;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Reads the names that stand for values: variables, constants and fields. */
record NameReader(Context context, ExpressionReader expressions) {
  static boolean isThis(Tree tree) {
    return tree instanceof IdentifierTree name && name.getName().contentEquals("this");
  }

  Expr simple(IdentifierTree tree) {
    Expr local = context.local(tree.getName());
    return local != null ? local : field(context.names.field(tree.getName().toString()), tree);
  }

  Expr qualified(MemberSelectTree tree) {
    String name = tree.getIdentifier().toString();
    Optional<TypeElement> type = qualifier(tree.getExpression());
    if (type.isPresent()) {
      return field(context.names.field(type.get(), name), tree);
    }
    Expr of = expressions.read(tree.getExpression());
    long line = context.line(tree);
    if (of.type() instanceof Type.Array && name.equals("length")) {
      return new Expr.Count(of, line);
    }
    return member(of, name, line).orElseThrow(() -> Typing.unusable(of, line));
  }

  /** Returns the class that the part before a dot names; empty if it is a value. */
  Optional<TypeElement> qualifier(ExpressionTree tree) {
    if (isThis(tree)) {
      return Optional.of(context.names.inside());
    }
    return isVariable(tree) ? Optional.empty() : context.names.type(tree);
  }

  /** Returns a member of a record, if the value is one that has it. */
  static Optional<Expr> member(Expr of, String name, long line) {
    if (of.type() instanceof Type.Struct struct) {
      for (int i = 0; i < struct.members().size(); i++) {
        Type.Member member = struct.members().get(i);
        if (member.name().equals(name)) {
          Expr index = new Expr.Constant(Primitive.INT, i);
          return Optional.of(new Expr.Part(member.type(), of, index, line));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the value of a literal or of a constant field. */
  Expr constant(Object value, Tree tree) {
    if (value instanceof Boolean flag) {
      return flag ? Operators.TRUE : Operators.FALSE;
    }
    if (value instanceof Character letter) {
      return new Expr.Constant(Primitive.CHAR, (int) letter);
    }
    if (!(value instanceof Number number)) {
      throw context.refuse(tree, "it uses a string");
    }
    Primitive type =
        switch (number.getClass().getSimpleName()) {
          case "Byte" -> Primitive.BYTE;
          case "Short" -> Primitive.SHORT;
          case "Integer" -> Primitive.INT;
          case "Long" -> Primitive.LONG;
          case "Float" -> Primitive.FLOAT;
          default -> Primitive.DOUBLE;
        };
    return new Expr.Constant(type, number);
  }

  /** A variable hides a class or a package of its name. */
  private boolean isVariable(ExpressionTree tree) {
    if (tree instanceof MemberSelectTree dotted) {
      return isVariable(dotted.getExpression())
          || context
              .names
              .type(dotted.getExpression())
              .flatMap(type -> context.names.field(type, dotted.getIdentifier().toString()))
              .isPresent();
    }
    return !(tree instanceof IdentifierTree name)
        || context.local(name.getName()) != null
        || context.names.field(name.getName().toString()).isPresent();
  }

  private Expr field(Optional<VariableElement> found, Tree tree) {
    VariableElement field =
        found.orElseThrow(() -> context.refuse(tree, "it uses " + tree + ", which is no field"));
    Object value = field.getConstantValue();
    if (value != null) {
      if (context.names.file().stubs().isDoubtful(field)) {
        throw context.refuse(tree, "it uses " + tree + ", whose value comes from Kotlin; pass it");
      }
      return constant(value, tree);
    }
    String name = field.getSimpleName().toString();
    Type type = context.types.of(field.asType());
    if (field.getKind() == ElementKind.ENUM_CONSTANT
        && type instanceof Type.Enumeration constants) {
      return new Expr.EnumConstant(constants, constants.constants().indexOf(name));
    }
    String objection;
    if (!(type instanceof Primitive || type instanceof Type.Enumeration)) {
      objection = "holds an object";
    } else if (!Names.ownerOf(field).equals(context.routines.owner())) {
      objection = "is another class's and no constant; pass its value";
    } else if (context.routines.owner().getKind() == ElementKind.RECORD && !Names.isStatic(field)) {
      objection = "is private to its record; pass the record to a static system";
    } else if (field.getModifiers().contains(Modifier.PRIVATE)) {
      objection = "is private and no constant; remove `private`";
    } else if (field.getModifiers().contains(Modifier.VOLATILE)) {
      objection = "is volatile";
    } else {
      return new Expr.Field(type, name, Names.isStatic(field));
    }
    String reason = "it reads the field " + name + ", which " + objection;
    return new Expr.Opaque(type, new Obstacle(context.line(tree), reason));
  }
}
