package dev.lanes.ecs.processor.body;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import dev.lanes.ecs.processor.body.Type.Primitive;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.read.Records;
import dev.lanes.ecs.processor.read.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Gives Java's types as {@link Type}s, for one system. */
final class TypeReader {
  /** Records of records multiply, so a short source could otherwise take any time or stack. */
  private static final int MAX_PARTS = 1024;

  private static final int MAX_DEPTH = 32;

  private final Names names;
  private final PlainRecords records;
  private final Map<ClassName, Type> known = new HashMap<>();
  private final List<Type.Enumeration> foreignEnums = new ArrayList<>();
  private int depth;

  TypeReader(Names names, PlainRecords records, SystemModel system) {
    this.names = names;
    this.records = records;
    known.put(RuntimeTypes.ENTITY, Type.Simple.ENTITY);
    system.components().forEach(this::learnCursors);
    for (ComponentModel component : system.reached()) {
      learnCursors(component);
      known.put(component.names().access(), new Type.Access(component));
    }
  }

  private void learnCursors(ComponentModel component) {
    known.put(component.names().ref(), new Type.Cursor(component, true));
    known.put(component.names().view(), new Type.Cursor(component, false));
  }

  /** Returns the enums from other files that it has come across. */
  List<Type.Enumeration> foreignEnums() {
    return List.copyOf(foreignEnums);
  }

  Type of(TypeMirror type) {
    // JavaPoet throws on some types that are not generated yet, even as arguments.
    return switch (type.getKind()) {
      case ARRAY -> new Type.Array(of(((ArrayType) type).getComponentType()));
      case DECLARED -> of(ClassName.get((TypeElement) ((DeclaredType) type).asElement()));
      case VOID -> Type.Simple.VOID;
      default ->
          type.getKind().isPrimitive() ? Primitive.valueOf(type.getKind().name()) : anObject(type);
    };
  }

  Type of(TypeName type) {
    if (type.isPrimitive()) {
      return Primitive.valueOf(type.toString().toUpperCase(Locale.ROOT));
    }
    if (type instanceof ArrayTypeName array) {
      return new Type.Array(of(array.componentType()));
    }
    if (!(type instanceof ClassName name)) {
      return type.equals(TypeName.VOID) ? Type.Simple.VOID : anObject(type);
    }
    Type read = known.get(name);
    if (read == null) {
      // Stands in while a record that contains itself is read.
      known.put(name, anObject(name.simpleName()));
      read = names.canonical(name.canonicalName()).map(this::declared).orElse(anObject(name));
      known.put(name, read);
    }
    return read;
  }

  /** Returns the type that is written in a body. */
  Type of(Tree type, Names scope) {
    if (type instanceof PrimitiveTypeTree primitive
        && primitive.getPrimitiveTypeKind().isPrimitive()) {
      return Primitive.valueOf(primitive.getPrimitiveTypeKind().name());
    }
    if (type instanceof ArrayTypeTree array) {
      return new Type.Array(of(array.getType(), scope));
    }
    if (type instanceof AnnotatedTypeTree annotated) {
      return of(annotated.getUnderlyingType(), scope);
    }
    return scope.type(type).map(found -> of(ClassName.get(found))).orElse(anObject(type));
  }

  private Type declared(TypeElement type) {
    if (type.getKind() == ElementKind.ENUM) {
      return enumeration(type);
    }
    if (!Records.is(type)) {
      return anObject(type.getSimpleName());
    }
    String objection =
        type.getTypeParameters().isEmpty() ? records.objection(type) : "which is generic";
    if (objection == null && depth < MAX_DEPTH) {
      depth++;
      Type read =
          new Type.Struct(
              ClassName.get(type),
              type.getRecordComponents().stream()
                  .map(each -> new Type.Member(each.getSimpleName().toString(), of(each.asType())))
                  .toList());
      depth--;
      if (parts(read) <= MAX_PARTS) {
        return read;
      }
    }
    String why = objection == null ? "which is too large" : objection;
    return new Type.Foreign("the record " + type.getSimpleName() + ", " + why, true);
  }

  private static int parts(Type type) {
    if (type instanceof Type.Struct struct) {
      return 1 + struct.members().stream().mapToInt(member -> parts(member.type())).sum();
    }
    return type instanceof Type.Array array ? parts(array.element()) : 1;
  }

  private Type enumeration(TypeElement type) {
    Type.Enumeration read =
        new Type.Enumeration(
            ClassName.get(type),
            type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> constant.getSimpleName().toString())
                .toList());
    if (names.file().declaration(type) == null) {
      if (!TypeFacts.isVisible(type, ClassName.get(names.inside()).packageName())) {
        return new Type.Foreign("the enum " + type.getSimpleName() + ", which is not public");
      }
      foreignEnums.add(read);
    }
    return read;
  }

  private static Type anObject(Object name) {
    return new Type.Foreign("an object of " + name);
  }
}
