package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @Schema}. */
public final class SchemaReader {
  private SchemaReader() {}

  /** Returns the model, or null after adding every problem that it has. */
  public static @Nullable SchemaModel read(
      TypeElement type, Compilation compilation, Problems problems) {
    int mark = problems.mark();
    Annotation annotation = Annotation.on(type, Schema.class);
    MigrationReader migrations = new MigrationReader(type, compilation, problems);
    if (!annotation.isPresent()) {
      migrations.refuseAll();
      return null;
    }
    Unresolved.check(annotation, Site.of(type), problems);
    int version = annotation.integer("version", 1);
    if (version < 1) {
      problems.add(
          annotation.site("version"),
          Fault.MIGRATION,
          "Schema " + type.getSimpleName() + " has version " + version + ". Start at 1.");
    }
    List<SchemaModel.Step> steps = migrations.read(version);
    ComponentUses uses = new ComponentUses(TypeFacts.packageOf(type), compilation, problems);
    Map<TypeElement, Site> components = new LinkedHashMap<>();
    List<Annotation.ClassLiteral> all = new ArrayList<>(annotation.classes("components"));
    int firstRelation = all.size();
    all.addAll(annotation.classes("relations"));
    int firstEvent = all.size();
    all.addAll(annotation.classes("events"));
    for (int i = 0; i < all.size(); i++) {
      Annotation.ClassLiteral listed = all.get(i);
      TypeElement component =
          i < firstRelation
              ? uses.check(listed.type(), listed.site(), Trait.SINGLETON)
              : checkKind(listed, i < firstEvent ? Trait.RELATION : Trait.EVENT, uses);
      if (component != null && components.putIfAbsent(component, listed.site()) != null) {
        problems.add(
            listed.site(),
            Fault.DUPLICATE,
            component.getSimpleName()
                + " is listed twice in schema "
                + type.getSimpleName()
                + ". Remove one.");
      }
    }
    new Limits(problems).checkSchema(components.size(), label(type), Site.of(type));
    checkSavedNames(components, problems);
    List<String> requiredKeys = annotation.strings("requireMetadata");
    for (String key : requiredKeys) {
      components.forEach(
          (component, site) -> {
            for (DeclaredField field : DeclaredField.of(component, site, compilation)) {
              Metadata.require(field, key, type.getSimpleName().toString(), problems);
            }
          });
    }
    // Events are kept beside a fixed world's bytes.
    Map<TypeElement, Site> laidOut = new LinkedHashMap<>(components);
    laidOut.keySet().removeIf(component -> Traits.has(component, Trait.EVENT));
    FixedModel fixed =
        annotation.integer("maxEntities", 0) != 0
            ? new FixedReader(type, compilation, problems).read(annotation, version, laidOut)
            : null;
    if (problems.anySince(mark)) {
      return null;
    }
    return new SchemaModel(
        ClassName.get(type),
        TypeFacts.isPublic(type),
        version,
        components.keySet().stream().map(ClassName::get).toList(),
        steps,
        fixed,
        laidOut.keySet().stream()
            .filter(component -> fixed != null)
            .flatMap(component -> StampReader.findAll(component, uses.packageName(), compilation))
            .toList());
  }

  private static @Nullable TypeElement checkKind(
      Annotation.ClassLiteral listed, Trait kind, ComponentUses uses) {
    TypeElement type = TypeFacts.declaration(listed.type());
    if (type == null || !Traits.has(type, kind)) {
      uses.problems()
          .add(
              listed.site(),
              Fault.KIND,
              listed.type()
                  + (kind == Trait.EVENT
                      ? " is not an event. Give it @Event"
                      : " is not a relation. Give it @Relation")
                  + ", or list it in `components`.");
      return null;
    }
    return uses.check(listed.type(), listed.site(), kind);
  }

  private static void checkSavedNames(Map<TypeElement, Site> components, Problems problems) {
    SavedNames names = new SavedNames(problems);
    components.forEach(
        (component, site) ->
            names.claim(ComponentReader.savedName(component), label(component), site));
    components.forEach(
        (component, site) ->
            names.claimFormer(ComponentReader.formerly(component), label(component), site));
  }

  private static String label(TypeElement type) {
    return type.getQualifiedName().toString();
  }
}
