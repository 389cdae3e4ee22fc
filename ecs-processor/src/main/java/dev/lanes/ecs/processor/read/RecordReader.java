package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.processor.model.CodecModel;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.FieldModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one component and of the records nested in it. */
final class RecordReader {
  /** A nested record, and whether its own fields are what a save holds. */
  private record Use(TypeElement record, boolean savedByField) {}

  /** The fields that could be read, and whether that is all of them. */
  private record Outcome(List<FieldModel> fields, boolean complete) {}

  private final TypeElement component;
  private final String packageName;
  private final Compilation compilation;
  private final Problems problems;
  private final Limits limits;
  private final JavaRules javaRules;
  private final Set<TypeElement> enclosingRecords = new HashSet<>();

  /** Without this, records that each nest the next twice take exponential time. */
  private final Map<Use, Outcome> outcomes = new HashMap<>();

  RecordReader(TypeElement component, Compilation compilation, Problems problems) {
    this.component = component;
    this.compilation = compilation;
    this.problems = problems;
    limits = new Limits(problems);
    javaRules = new JavaRules(compilation, problems);
    packageName = TypeFacts.packageOf(component);
  }

  /** Returns the component's fields that have no problem. */
  List<FieldModel> readComponent() {
    return readRecord(new Use(component, true), Site.of(component)).fields();
  }

  private Outcome readRecord(Use use, Site usedAt) {
    Outcome known = outcomes.get(use);
    if (known != null) {
      return known;
    }
    int mark = problems.mark();
    List<DeclaredField> declared = DeclaredField.of(use.record(), usedAt, compilation);
    List<FieldModel> fields = new ArrayList<>();
    enclosingRecords.add(use.record());
    for (DeclaredField field : declared) {
      FieldModel model = readField(field, use.savedByField());
      if (model != null) {
        fields.add(model);
      }
    }
    enclosingRecords.remove(use.record());
    checkFormerNames(declared);
    javaRules.checkMembers(use.record(), declared, packageName);
    if (!limits.checkRecord(fields, use.record().getSimpleName().toString(), usedAt)) {
      fields.clear();
    }
    Outcome outcome = new Outcome(fields, !problems.anySince(mark));
    outcomes.put(use, outcome);
    return outcome;
  }

  private @Nullable FieldModel readField(DeclaredField field, boolean savedByField) {
    int mark = problems.mark();
    Annotation annotation = field.annotation();
    Map<String, String> metadata = Metadata.read(field, problems);
    if (!isUsable(field)) {
      return null;
    }
    TypeMirror element = Shapes.elementType(field, problems);
    int typeMark = problems.mark();
    DType dtype = DTypes.resolve(field, element, problems);
    boolean hasType = !problems.anySince(typeMark);
    CodecModel codec = new CodecReader(compilation, problems).read(field, element, packageName);
    boolean serializable = annotation.bool("serializable", true);
    boolean savedWithoutCodec = savedByField && serializable && !CodecReader.isStated(field);
    if (!hasType) {
      return null;
    }
    CollectionModel collection = null;
    int maxLength = CollectionFields.maxLength(field, problems);
    if (maxLength > 0 || (dtype == DType.OBJECT && savedWithoutCodec)) {
      collection = readCollection(field, maxLength, savedWithoutCodec);
    }
    boolean isRecord = dtype == null;
    List<FieldModel> nested = isRecord ? readNested(field, element, savedWithoutCodec) : List.of();
    if (collection != null && maxLength > 0) {
      nested = collection.inPlace();
      dtype = null;
    }
    if (nested == null || !Shapes.isValid(field)) {
      return null;
    }
    FieldModel model =
        new FieldModel(
            field.name(),
            TypeName.get(field.type()),
            TypeName.get(element),
            dtype,
            annotation.integers("shape"),
            annotation.constant("layout", Layout.LANES),
            serializable,
            annotation.strings("formerly"),
            metadata,
            codec,
            dtype == DType.ENUM ? EnumReader.constants(element) : List.of(),
            dtype == DType.ENUM
                ? EnumReader.formerNames(element, field.site(), problems)
                : Map.of(),
            isRecord
                ? StampReader.find(
                    Objects.requireNonNull(TypeFacts.declaration(element)), compilation)
                : null,
            nested,
            collection,
            List.of());
    if (!limits.checkField(model, field)) {
      return null;
    }
    model = model.withDefaults(DefaultReader.read(model, field, problems));
    return problems.anySince(mark) ? null : model;
  }

  /**
   * Returns null, and has reported why, unless it is a collection whose elements lanes can hold.
   */
  private @Nullable CollectionModel readCollection(
      DeclaredField field, int maxLength, boolean isSaved) {
    CollectionModel.Kind kind = CollectionFields.kind(field);
    if (kind == null) {
      CodecReader.reportMissing(field, problems);
      return null;
    }
    List<FieldModel> fields = new ArrayList<>();
    for (DeclaredField part : CollectionFields.elementFields(field, compilation)) {
      FieldModel model = readField(part, isSaved);
      if (model == null) {
        return null;
      }
      fields.add(model);
    }
    return new CollectionModel(kind, fields, maxLength);
  }

  private boolean isUsable(DeclaredField field) {
    if (TypeFacts.mentionsTypeVariable(field.type())) {
      // The generic record itself is reported.
      problems.block();
      return false;
    }
    if (!Unresolved.check(field.type(), field.site(), problems)
        || !Unresolved.check(field.annotation(), field.site(), problems)) {
      return false;
    }
    TypeFacts.checkVisible(field.type(), packageName, field.site(), problems);
    javaRules.checkType(field.type(), field.site());
    return true;
  }

  private @Nullable List<FieldModel> readNested(
      DeclaredField field, TypeMirror element, boolean savedByField) {
    TypeElement record = Objects.requireNonNull(TypeFacts.declaration(element));
    if (enclosingRecords.contains(record)) {
      problems.add(
          field.site(),
          Fault.RECURSIVE,
          field.label()
              + " makes "
              + record.getSimpleName()
              + " contain itself, which cannot be flattened into lanes. Refer to another entity"
              + " with an Entity field, or keep the value whole with @Field(dtype = DType.OBJECT).");
      return null;
    }
    // Here as well as on the way back, or a long enough chain would overflow the stack.
    if (!limits.checkDepth(enclosingRecords.size() + 1, field)) {
      return null;
    }
    Outcome outcome = readRecord(new Use(record, savedByField), field.site());
    if (!outcome.complete()) {
      problems.block();
      return null;
    }
    return outcome.fields();
  }

  private void checkFormerNames(List<DeclaredField> fields) {
    SavedNames names = new SavedNames(problems);
    fields.forEach(field -> names.claim(field.name(), field.label(), field.site()));
    for (DeclaredField field : fields) {
      names.claimFormer(field.annotation().strings("formerly"), field.label(), field.site());
    }
  }
}
