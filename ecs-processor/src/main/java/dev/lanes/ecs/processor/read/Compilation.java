package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.model.ComponentModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** What is known across rounds. It keeps names, since elements don't outlive their round. */
public final class Compilation {
  private final ProcessingEnvironment environment;
  private final Set<ClassName> sourceTypes = new HashSet<>();
  private final Set<ClassName> generatedTypes = new HashSet<>();
  private final Set<ClassName> awaitedTypes = new HashSet<>();
  private final Map<ClassName, ComponentModel> models = new HashMap<>();

  public Compilation(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  public ProcessingEnvironment environment() {
    return environment;
  }

  public Elements elements() {
    return environment.getElementUtils();
  }

  public Types types() {
    return environment.getTypeUtils();
  }

  public void addSource(TypeElement topLevelType) {
    sourceTypes.add(ClassName.get(topLevelType));
  }

  /** Notes a type that a component in this compilation generates, unless it has an error. */
  public void await(ClassName type) {
    awaitedTypes.add(type);
  }

  public void addGenerated(ClassName type) {
    generatedTypes.add(type);
    awaitedTypes.remove(type);
  }

  public boolean isGenerated(ClassName type) {
    return generatedTypes.contains(type);
  }

  /** Returns whether a top-level type of this name is being compiled or has been generated. */
  public boolean isTaken(ClassName type) {
    return sourceTypes.contains(type) || isGenerated(type);
  }

  /** Returns whether a type is being compiled, rather than read from a class file. */
  boolean isSource(TypeElement type) {
    return sourceTypes.contains(ClassName.get(type).topLevelClassName());
  }

  /** Returns a component's model, or null if it has a problem, which its own job reports. */
  @Nullable ComponentModel model(TypeElement component) {
    ComponentModel known = models.get(ClassName.get(component));
    return known != null ? known : ComponentReader.read(component, this, new Problems());
  }

  ComponentModel remember(ComponentModel model) {
    models.put(model.type(), model);
    return model;
  }

  boolean isAwaited(String simpleName) {
    return awaitedTypes.stream().anyMatch(type -> type.simpleName().equals(simpleName));
  }

  boolean isSubtype(TypeMirror type, Class<?> of) {
    return types().isSubtype(type, elements().getTypeElement(of.getName()).asType());
  }

  /** Returns the type of this name as an element's module sees it, or null. */
  public @Nullable TypeElement find(ClassName type, Element from) {
    ModuleElement module = elements().getModuleOf(from);
    return module == null
        ? elements().getTypeElement(type.canonicalName())
        : elements().getTypeElement(module, type.canonicalName());
  }
}
