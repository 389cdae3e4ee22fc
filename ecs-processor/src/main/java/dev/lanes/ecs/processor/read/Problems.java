package dev.lanes.ecs.processor.read;

import java.util.LinkedHashSet;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/** The errors of one round. A nested record that several components use is reported once. */
public final class Problems {
  private record Problem(Site site, String message) {}

  private final Set<Problem> found = new LinkedHashSet<>();
  private int setbacks;

  /** Adds an error whose text says what is wrong, then how to fix it. */
  public void add(Site site, Fault fault, String text) {
    found.add(new Problem(site, fault.tag() + " " + text));
    setbacks++;
  }

  public void add(Element element, Fault fault, String text) {
    add(Site.of(element), fault, text);
  }

  /** Holds back the current type for a fault that is reported elsewhere. */
  void block() {
    setbacks++;
  }

  /** Returns a mark for {@link #anySince}. */
  public int mark() {
    return setbacks;
  }

  public boolean anySince(int mark) {
    return setbacks != mark;
  }

  public void report(Messager messager) {
    for (Problem problem : found) {
      Site site = problem.site();
      if (site.annotation() == null) {
        messager.printMessage(Diagnostic.Kind.ERROR, problem.message(), site.element());
      } else {
        messager.printMessage(
            Diagnostic.Kind.ERROR,
            problem.message(),
            site.element(),
            site.annotation(),
            site.value());
      }
    }
  }
}
