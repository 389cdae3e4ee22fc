package dev.lanes.ecs.processor.read;

import java.util.LinkedHashSet;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/** The errors of one round. A nested record that several components use is reported once. */
public final class Problems {
  private record Problem(Site site, String message) {}

  private static final int RECAPPED = 5;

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
    if (!found.isEmpty()) {
      messager.printMessage(Diagnostic.Kind.NOTE, recap());
    }
  }

  /** javac shows 100 errors, and first those for each use of a type that was not generated. */
  private String recap() {
    StringBuilder recap =
        new StringBuilder("Fix these first, since a type with an error generates nothing:");
    found.stream()
        .limit(RECAPPED)
        .forEach(problem -> recap.append("\n  ").append(problem.message()));
    return recap
        + (found.size() > RECAPPED ? "\n  and " + (found.size() - RECAPPED) + " more" : "");
  }
}
