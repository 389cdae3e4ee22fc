package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.model.BundleModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @Bundle}. */
public final class BundleReader {
  /** Each is a parameter, and a method has at most 255. */
  private static final int MAX_MEMBERS = 250;

  private BundleReader() {}

  /** Returns the model, or null after adding every problem that it has. */
  public static @Nullable BundleModel read(
      TypeElement type, Compilation compilation, Problems problems) {
    int mark = problems.mark();
    if (!ComponentReader.checkRecord(type, "bundle", problems)) {
      return null;
    }
    if (Traits.annotation(type).isPresent()) {
      problems.add(
          type,
          Fault.KIND,
          type.getSimpleName()
              + " is a bundle, so it cannot be a component or a relation too. Remove one annotation.");
    }
    List<DeclaredField> fields = DeclaredField.of(type, Site.of(type), compilation);
    String packageName = TypeFacts.packageOf(type);
    new JavaRules(compilation, problems).checkMembers(type, fields, packageName);
    if (fields.size() > MAX_MEMBERS) {
      problems.add(
          type,
          Fault.TOO_LARGE,
          type.getSimpleName()
              + " has more than "
              + MAX_MEMBERS
              + " components. Add some after spawning.");
    }
    ComponentUses uses = new ComponentUses(packageName, compilation, problems);
    Set<TypeElement> seen = new HashSet<>();
    List<BundleModel.Member> members = new ArrayList<>();
    for (DeclaredField field : fields) {
      TypeElement component =
          Unresolved.check(field.type(), field.site(), problems)
              ? uses.check(field.type(), field.site())
              : null;
      if (component != null && !seen.add(component)) {
        problems.add(
            field.site(),
            Fault.DUPLICATE,
            field.label()
                + " is the bundle's second "
                + component.getSimpleName()
                + ". Remove one.");
      } else if (component != null) {
        members.add(
            new BundleModel.Member(
                field.name(), ClassName.get(component), Records.header(component).isEmpty()));
      }
    }
    return problems.anySince(mark)
        ? null
        : new BundleModel(ClassName.get(type), TypeFacts.isPublic(type), members);
  }
}
