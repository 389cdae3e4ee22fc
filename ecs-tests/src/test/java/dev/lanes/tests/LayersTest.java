package dev.lanes.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final String ROOT = "dev.lanes.ecs.";

  /** Each may use the exported packages and the rows before it. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("base", "simd"),
          List.of("graph", "grid", "lanes"),
          List.of("storage"),
          List.of("tables", "slots"),
          List.of("run"),
          List.of("state"),
          List.of("persist", "tooling"));

  private static final List<String> EXPORTED =
      List.of("annotations", "bulk", "fixed", "net", "save", "schedule", "spi");

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/ecs/processor/"))
          .importPackages("dev.lanes.ecs");

  @Test
  void everyPackageIsExportedOrInALayer() {
    List<String> known =
        Stream.concat(EXPORTED.stream(), LAYERS.stream().flatMap(List::stream)).toList();

    assertThat(RUNTIME)
        .map(JavaClass::getPackageName)
        .filteredOn(name -> name.startsWith(ROOT))
        .map(name -> name.substring(ROOT.length()).replaceAll("\\..*", ""))
        .hasSameElementsAs(known);
  }

  @Test
  void aLayerUsesOnlyThoseBeforeIt() {
    for (int row = 0; row < LAYERS.size(); row++) {
      for (String layer : LAYERS.get(row)) {
        String[] barred =
            LAYERS.subList(row, LAYERS.size()).stream()
                .flatMap(List::stream)
                .filter(other -> !other.equals(layer))
                .map(other -> ROOT + other + "..")
                .toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(ROOT + layer + "..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(barred)
            .check(RUNTIME);
      }
    }
  }

  @Test
  void onlyListedClassesKnowWhichKindOfWorldTheyHave() {
    Stream<String> users =
        RUNTIME.stream()
            .filter(type -> !isBackEnd(type) && !type.getPackageName().equals(ROOT + "bulk"))
            .filter(
                type ->
                    type.getDirectDependenciesFromSelf().stream()
                        .anyMatch(use -> isBackEnd(use.getTargetClass())))
            .map(type -> type.getName().substring(ROOT.length()).replaceAll("\\$.*", ""));

    assertThat(users)
        .containsOnly(
            // The entry points of each kind.
            "World",
            "Snapshot",
            "fixed.FixedSchema",
            "fixed.FixedWorld",
            "spi.ComponentBinding",
            "spi.Kernel",
            "spi.StateAccess",
            "spi.SystemQuery",
            "spi.Values",
            // Each kind's loops.
            "run.FixedRun",
            "run.RowFilter",
            "run.TableRun",
            "run.TableStretch",
            // What fills a world of one kind.
            "state.Conversion",
            "state.image.Installation",
            "state.image.Restore");
  }

  @Test
  void onlyJsonNeedsJacksonAndOnlyFilesNeedFiles() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + "persist.json", ROOT + "save.jackson")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.fasterxml..")
        .check(RUNTIME);
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + "persist.file", ROOT + "save")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.nio.file..")
        .check(RUNTIME);
  }

  private static boolean isBackEnd(JavaClass type) {
    return List.of(ROOT + "tables", ROOT + "slots").contains(type.getPackageName());
  }
}
