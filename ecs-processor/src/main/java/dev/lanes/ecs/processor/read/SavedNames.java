package dev.lanes.ecs.processor.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that each name in a save, present or former, leads to one field or one component. */
final class SavedNames {
  private final Problems problems;
  private final Map<String, String> owners = new HashMap<>();

  SavedNames(Problems problems) {
    this.problems = problems;
  }

  /** Claims a present name. Claim all of those before any former one. */
  void claim(String name, String owner, Site site) {
    String other = owners.putIfAbsent(name, owner);
    if (other != null) {
      problems.add(
          site,
          Fault.SAVED_NAME,
          owner
              + " and "
              + other
              + " would both be saved as \""
              + name
              + "\". Give one of them its own with @Component(name = \"...\").");
    }
  }

  void claimFormer(List<String> names, String owner, Site site) {
    for (String name : names) {
      String other = owners.putIfAbsent(name, owner);
      if (other != null && !other.equals(owner)) {
        problems.add(
            site,
            Fault.SAVED_NAME,
            owner
                + " lists \""
                + name
                + "\" in `formerly`, but that name also means "
                + other
                + ", so a save would be ambiguous. Remove it, or rename one of the two.");
      }
    }
  }
}
