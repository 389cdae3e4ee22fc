package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.ElementCall;
import dev.lanes.ecs.processor.model.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Recognises and checks the fields that are lists, sets or maps. */
final class CollectionFields {
  private static final Map<ClassName, CollectionModel.Kind> KINDS =
      Map.of(
          ClassName.get(List.class), CollectionModel.Kind.LIST,
          ClassName.get(Set.class), CollectionModel.Kind.SET,
          ClassName.get(Map.class), CollectionModel.Kind.MAP);

  private CollectionFields() {}

  /** Returns null for any other field, and for one whose elements have no exact type. */
  static CollectionModel.@Nullable Kind kind(DeclaredField field) {
    if (field.annotation().states("dtype")
        || !(TypeName.get(field.type()) instanceof ParameterizedTypeName generic)
        || generic.typeArguments().stream().anyMatch(WildcardTypeName.class::isInstance)) {
      return null;
    }
    return KINDS.get(generic.rawType());
  }

  /** Returns a list's stated maximum length, or 0 if it has none or a wrong one. */
  static int maxLength(DeclaredField field, Problems problems) {
    int stated = field.annotation().integer("maxLength", 0);
    if (stated == 0) {
      return 0;
    }
    if (stated < 0) {
      problems.add(
          field.site(), Fault.SHAPE, field.label() + " has a maxLength below 0. Give 1 or more.");
    } else if (kind(field) != CollectionModel.Kind.LIST || CodecReader.isStated(field)) {
      problems.add(
          field.site(),
          Fault.SHAPE,
          field.label()
              + " has a maxLength, which is for a List of an exact type, with no codec or dtype. Make it one, or remove maxLength.");
    } else {
      return stated;
    }
    return 0;
  }

  /** Returns the fields of an element. */
  static List<DeclaredField> elementFields(DeclaredField field, Compilation compilation) {
    List<? extends TypeMirror> types = ((DeclaredType) field.type()).getTypeArguments();
    List<String> names = types.size() == 1 ? List.of("value") : List.of("key", "value");
    List<DeclaredField> fields = new ArrayList<>();
    for (TypeMirror type : types) {
      String name = names.get(fields.size());
      fields.add(
          new DeclaredField(
              name,
              field.label() + "'s " + (types.size() == 1 ? "element" : name),
              TypeName.get(type).isBoxedPrimitive() ? compilation.types().unboxedType(type) : type,
              new Annotation(field.annotation().element(), null),
              List.of(),
              field.site()));
    }
    return fields;
  }

  static void check(ComponentModel component, Site site, Problems problems) {
    Map<String, Node> owners = new HashMap<>();
    for (Accessor accessor : component.poolAccessors()) {
      owners.put(accessor.getter(), accessor.node());
      owners.put(accessor.setter(), accessor.node());
    }
    if (component.isElement() && AccessorClashes.areAny(component.roots())) {
      problems.add(
          site,
          Fault.NAME_CLASH,
          "Two fields of an element of "
              + component.savedName()
              + " would generate the same method. Rename one of them.");
    }
    for (Node field : component.collections()) {
      String label = component.savedName() + "." + field.path();
      if (!field.fullShape().isEmpty()) {
        problems.add(
            site,
            Fault.SHAPE,
            label
                + " is a collection within an array, or within a list that has a maxLength. Make that a List with no maxLength, or give it a codec.");
      }
      if (CollectionModel.of(field).kind() != CollectionModel.Kind.LIST
          && !canBeOrdered(CollectionModel.of(field).roots().get(0))) {
        problems.add(
            site,
            Fault.UNSUPPORTED_TYPE,
            label
                + " is kept in the order of its keys, which cannot hold an object, a collection or an unsaved field. Use a List, or a simpler key.");
      }
      for (ElementCall call : ElementCall.of(field)) {
        Node other = owners.putIfAbsent(call.name(), field);
        if (other != null && !other.path().equals(field.path())) {
          problems.add(
              site,
              Fault.NAME_CLASH,
              "Field %s and field %s would both generate %s(). Rename one of them."
                  .formatted(field.path(), other.path(), call.name()));
          break;
        }
      }
    }
  }

  private static boolean canBeOrdered(Node key) {
    return key.withDescendants()
        .allMatch(node -> node.serializable() && node.field().dtype() != DType.OBJECT);
  }
}
