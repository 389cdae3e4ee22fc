package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.processor.model.Stamp;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Stamp} of a record that has annotations on its fields. */
public final class StampReader {
  private StampReader() {}

  /** Returns null for any other type, or while an annotation has a value that is not resolved. */
  public static @Nullable Stamp read(TypeElement type, Compilation compilation) {
    List<DeclaredField> fields = DeclaredField.of(type, Site.of(type), compilation);
    List<Annotation> annotations =
        fields.stream()
            .flatMap(
                field -> Stream.concat(Stream.of(field.annotation()), field.metadata().stream()))
            .toList();
    if (annotations.stream().noneMatch(Annotation::isPresent)
        || !annotations.stream().allMatch(Annotation::isResolved)) {
      return null;
    }
    int hash = fields.stream().map(StampReader::declaration).toList().toString().hashCode();
    return new Stamp(ClassName.get(type), TypeFacts.isPublic(type), hash);
  }

  /** As {@link #read}, but null too if the record was built without the processor. */
  static @Nullable Stamp find(TypeElement type, Compilation compilation) {
    Stamp stamp = read(type, compilation);
    return stamp != null
            && (compilation.isSource(type) || compilation.find(stamp.holder(), type) != null)
        ? stamp
        : null;
  }

  /** Returns the stamps of a component and of the records nested in it that a package can name. */
  static Stream<Stamp> findAll(TypeElement component, String packageName, Compilation compilation) {
    Stream<Stamp> nested =
        Optional.ofNullable(compilation.model(component)).stream()
            .flatMap(model -> model.nodes().stream())
            .flatMap(node -> Stream.ofNullable(node.field().stamp()));
    return Stream.concat(Stream.ofNullable(find(component, compilation)), nested)
        .filter(stamp -> stamp.isPublic() || stamp.record().packageName().equals(packageName));
  }

  /** Returns those of some constants that a record's stamp can name. */
  public static List<Stamp.Constant> visibleTo(
      TypeElement record, List<VariableElement> constants) {
    return constants.stream()
        .filter(constant -> constant.getModifiers().contains(Modifier.STATIC))
        .filter(constant -> TypeFacts.isVisible(constant, TypeFacts.packageOf(record)))
        .map(
            constant ->
                new Stamp.Constant(
                    ClassName.get(
                        (TypeElement) Objects.requireNonNull(constant.getEnclosingElement())),
                    constant.getSimpleName().toString(),
                    TypeName.get(constant.asType())))
        .toList();
  }

  private static List<?> declaration(DeclaredField field) {
    Annotation stated = field.annotation();
    return List.of(
        field.name(),
        stated.integers("shape"),
        stated.constant("dtype", DType.AUTO),
        stated.bool("serializable", true),
        stated.string("defaultValue"),
        stated.strings("formerly"),
        stated.constant("layout", Layout.LANES),
        stated.classes("codec").stream().map(codec -> TypeName.get(codec.type())).toList(),
        field.metadata().stream()
            .map(meta -> List.of(meta.string("key"), meta.string("value")))
            .toList());
  }
}
