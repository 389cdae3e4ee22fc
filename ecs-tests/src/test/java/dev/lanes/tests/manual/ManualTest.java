package dev.lanes.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Keeps the README and docs true. To add a Java block, put its code in a test under this package.
 */
class ManualTest {
  private static final Manual MANUAL = new Manual(Path.of(".."));

  @TempDir Path root;

  @Test
  void everyJavaBlockComesFromATest() throws IOException {
    assertThat(MANUAL.untestedCode()).isEmpty();
  }

  @Test
  void everyLinkResolves() throws IOException {
    assertThat(MANUAL.brokenLinks()).isEmpty();
  }

  @Test
  void buildSnippetsNameTheCurrentVersion() throws IOException {
    assertThat(MANUAL.staleVersions()).isEmpty();
  }

  @Test
  void codeThatNoManualTestRunsIsReported() throws IOException {
    write("README.md", "```java\nimport a.B;\none( 1 ); // why\n\ntwo(\"a//b\");\n```\n");
    write("docs/page.md", "```java\ntwo(\"a//c\");\n\nthree();\n\nfour();\n```\n");
    write("any/src/test/java/a/manual/b/A.java", "two(\"a//b\"); one(/* n */ 1); // three();");
    write("any/src/test/java/a/other/B.java", "four();");

    assertThat(new Manual(root).untestedCode())
        .containsExactly(
            "docs/page.md: no test has this code:\ntwo(\"a//c\");",
            "docs/page.md: no test has this code:\nthree();",
            "docs/page.md: no test has this code:\nfour();");
  }

  @Test
  void missingFilesAndHeadingsAreReported() throws IOException {
    write("README.md", "[a](docs/page.md#the-field) [b](docs/gone.md) [c](https://example.com)");
    write("docs/page.md", "# The `@Field`\n```sh\n# comment\n```\n[a](#comment) [b](../README.md)");

    assertThat(new Manual(root).brokenLinks())
        .containsExactly(
            "README.md: broken link docs/gone.md", "docs/page.md: broken link #comment");
  }

  @Test
  void anOldOrMissingVersionIsReported() throws IOException {
    write("pom.xml", "<version>2.0</version>");
    write("README.md", "<artifactId>ecs-runtime</artifactId>\n<version>1.0</version>");
    write("docs/page.md", "dev.lanes:ecs-runtime:2.0 dev.lanes:ecs-processor:1.1");
    assertThat(new Manual(root).staleVersions())
        .containsExactly(
            "README.md: version 1.0 is not 2.0", "docs/page.md: version 1.1 is not 2.0");

    write("README.md", "");
    assertThat(new Manual(root).staleVersions()).contains("README.md: no Maven snippet");
  }

  private void write(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
