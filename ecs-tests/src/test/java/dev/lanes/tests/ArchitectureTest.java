package dev.lanes.tests;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.lanes.ecs.World;
import dev.lanes.ecs.spi.Memory;
import java.lang.invoke.MethodHandles;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/ecs/processor/"))
          .importPackages("dev.lanes.ecs")
          .that(describe("are not tested on their own", type -> !isMemory(type)));

  /** What the processor wrote for this module's fixtures, which use every feature. */
  private static final JavaClasses GENERATED =
      new ClassFileImporter()
          .importPackages("dev.lanes.tests")
          .that(describe("are generated", ArchitectureTest::isGenerated));

  /**
   * A class is a map key, a cast, and a way to its module or its class file; anything else on it
   * may look into it.
   */
  private static final Set<String> HARMLESS_CLASS_METHODS =
      Set.of(
          "cast",
          "getModule",
          "getResourceAsStream",
          "isInstance",
          "getName",
          "getSimpleName",
          "desiredAssertionStatus");

  private static final ArchRule NO_REFLECTION =
      noClasses()
          .should()
          .dependOnClassesThat(describe("are reflective or unsafe", ArchitectureTest::isReflective))
          .orShould()
          .accessTargetWhere(describe("looks a class up, or into one", ArchitectureTest::looksUp));

  @Test
  void theRuntimeUsesNoReflection() {
    assertThat(RUNTIME.contain(World.class)).isTrue();
    NO_REFLECTION.check(RUNTIME);
  }

  @Test
  void aFixedWorldsMemoryOnlyViewsBytesAsNumbers() {
    assertThat(new ClassFileImporter().importPackagesOf(Memory.class))
        .filteredOn(ArchitectureTest::isMemory)
        .flatMap(JavaClass::getMethodCallsFromSelf)
        .filteredOn(call -> isReflective(call.getTargetOwner()) || looksUp(call))
        .map(JavaAccess::getName)
        .containsOnly("byteArrayViewVarHandle", "byteBufferViewVarHandle", "get", "set");
  }

  @Test
  void generatedCodeUsesNoReflection() {
    assertThat(GENERATED)
        .map(JavaClass::getSimpleName)
        .contains(
            "EverythingPool",
            "PoolCursor",
            "EverythingSerializer",
            "GameSchema",
            "RulesSystems",
            "HomingSystems_Kernel0");
    NO_REFLECTION.check(GENERATED);
  }

  @Test
  void theRuleCatchesEachKindOfReflection() {
    for (Class<?> offender : Set.of(ByName.class, ByArray.class, ByHandle.class)) {
      assertThat(
              NO_REFLECTION
                  .evaluate(new ClassFileImporter().importClasses(offender))
                  .hasViolation())
          .as(offender.getSimpleName())
          .isTrue();
    }
  }

  @Test
  void onlySavingNeedsJacksonOrFiles() {
    ArchRule rule =
        noClasses()
            .that()
            .resideOutsideOfPackages("dev.lanes.ecs.save..", "dev.lanes.ecs.persist..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("com.fasterxml..", "java.nio.file..", "java.lang.invoke..");
    rule.check(RUNTIME);
    rule.check(
        GENERATED.that(
            describe(
                "have no field of Jackson's", type -> !type.getName().contains("Attic_Tree"))));
  }

  private static boolean isMemory(JavaClass type) {
    return type.getEnclosingClass().orElse(type).isEquivalentTo(Memory.class);
  }

  private static boolean isGenerated(JavaClass type) {
    return type.getName()
        .matches(
            ".*(Pool|View|Ref|Access|Serializer|Schema|Systems(_Kernel\\d+|\\$\\d+)?|Layout)(\\$Pool\\w+)?");
  }

  private static boolean isReflective(JavaClass type) {
    return type.getPackageName().equals("java.lang.reflect")
        || type.getPackageName().equals("java.lang.invoke")
        || type.getSimpleName().equals("Unsafe")
        || type.isAssignableTo(ClassLoader.class);
  }

  private static boolean looksUp(JavaAccess<?> access) {
    return access.getTargetOwner().isEquivalentTo(Class.class)
        && !HARMLESS_CLASS_METHODS.contains(access.getName());
  }

  static final class ByName {
    Object find() throws ClassNotFoundException {
      return Class.forName("java.lang.String");
    }
  }

  static final class ByArray {
    Object make() {
      return java.lang.reflect.Array.newInstance(int.class, 1);
    }
  }

  static final class ByHandle {
    Object handle() {
      return MethodHandles.arrayElementVarHandle(int[].class);
    }
  }
}
