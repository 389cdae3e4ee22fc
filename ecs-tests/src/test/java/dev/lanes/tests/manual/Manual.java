package dev.lanes.tests.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what has gone stale in a repository's README and docs. Each problem names its page. */
final class Manual {
  private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\w*)[^\\n]*\\n(.*?)^ *```");
  private static final Pattern LINK = Pattern.compile("(?m)(?:\\]\\(|^\\[[^\\]]+\\]: +)([^)\\s]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*)$");
  private static final Pattern HEADER = Pattern.compile("(?m)^\\s*(import|package) [\\w.* ]+;");
  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "(?s)(\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+')"
              + "|//[^\\n]*|/\\*.*?\\*/");
  private static final Pattern LANES_VERSION =
      Pattern.compile(
          "(?:<artifactId>ecs-\\w+</artifactId>\\s*<version>|dev\\.lanes:ecs-\\w+:)([\\w.-]+)");

  private final Path root;

  Manual(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  /** The paragraphs of Java blocks that are in no module's {@code manual} test package. */
  List<String> untestedCode() throws IOException {
    List<String> sources = sources();
    List<String> problems = new ArrayList<>();
    for (Path page : pages()) {
      Matcher block = FENCE.matcher(read(page));
      while (block.find()) {
        if (!block.group(1).equalsIgnoreCase("java")) {
          continue;
        }
        for (String paragraph : block.group(2).split("\\n\\s*\\n")) {
          String code = bare(paragraph);
          if (sources.stream().noneMatch(source -> source.contains(code))) {
            problems.add(name(page) + ": no test has this code:\n" + paragraph.strip());
          }
        }
      }
    }
    return problems;
  }

  /** The relative links whose file or heading is missing. */
  List<String> brokenLinks() throws IOException {
    List<String> problems = new ArrayList<>();
    for (Path page : pages()) {
      Matcher link = LINK.matcher(prose(page).replaceAll("`[^`\\n]*`", ""));
      while (link.find()) {
        String target = link.group(1);
        if (!target.matches("[a-z]+:.*") && !resolves(page, target)) {
          problems.add(name(page) + ": broken link " + target);
        }
      }
    }
    return problems;
  }

  /** The build snippets that name another version of Lanes than the project's. */
  List<String> staleVersions() throws IOException {
    String version =
        Pattern.compile("<version>(.*?)</version>")
            .matcher(read(root.resolve("pom.xml")))
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    List<String> problems = new ArrayList<>();
    if (!LANES_VERSION.matcher(read(root.resolve("README.md"))).find()) {
      problems.add("README.md: no Maven snippet");
    }
    for (Path page : pages()) {
      Matcher named = LANES_VERSION.matcher(read(page));
      while (named.find()) {
        if (!named.group(1).equals(version)) {
          problems.add(name(page) + ": version " + named.group(1) + " is not " + version);
        }
      }
    }
    return problems;
  }

  private static boolean resolves(Path page, String target) throws IOException {
    String[] parts = target.split("#", 2);
    Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
    return Files.exists(file)
        && (parts.length == 1 || Files.isRegularFile(file) && anchors(file).contains(parts[1]));
  }

  /** The anchors that GitHub gives a page's headings; a repeated one gets a number. */
  private static Set<String> anchors(Path page) throws IOException {
    Set<String> anchors = new HashSet<>();
    Matcher heading = HEADING.matcher(prose(page));
    while (heading.find()) {
      String slug =
          heading
              .group(1)
              .strip()
              .toLowerCase(Locale.ROOT)
              .replaceAll("[^\\p{L}\\p{N}_ -]", "")
              .replace(' ', '-');
      String anchor = slug;
      for (int repeat = 1; !anchors.add(anchor); repeat++) {
        anchor = slug + "-" + repeat;
      }
    }
    return anchors;
  }

  private List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(root.resolve("README.md")));
    pages.addAll(files(root.resolve("docs"), ".md"));
    return pages;
  }

  private List<String> sources() throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> modules = Files.list(root)) {
      for (Path tests : modules.map(module -> module.resolve("src/test/java")).toList()) {
        for (Path file : files(tests, ".java")) {
          if (name(file).matches(".*/java/(.*/)?manual/.*")) {
            sources.add(bare(read(file)));
          }
        }
      }
    }
    return sources;
  }

  private static List<Path> files(Path folder, String extension) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(extension)).sorted().toList();
    }
  }

  /** Code less its comments, package, imports and white space. */
  private static String bare(String code) {
    String uncommented = LITERAL_OR_COMMENT.matcher(code).replaceAll("$1");
    return HEADER.matcher(uncommented).replaceAll("").replaceAll("\\s", "");
  }

  private static String prose(Path page) throws IOException {
    return FENCE.matcher(read(page)).replaceAll("");
  }

  private static String read(Path file) throws IOException {
    return Files.readString(file).replace("\r\n", "\n");
  }

  private String name(Path file) {
    return root.relativize(file).toString().replace('\\', '/');
  }
}
