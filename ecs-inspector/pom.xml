<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lanes</groupId>
    <artifactId>lanes</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>ecs-inspector</artifactId>
  <name>Lanes inspector</name>
  <description>An inspector and scene editor in the browser.</description>

  <properties>
    <excludedGroups>browser,${slow.tag}</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lanes</groupId>
      <artifactId>ecs-runtime</artifactId>
    </dependency>
    <!-- Puts the processor before this module in the reactor. -->
    <dependency>
      <groupId>dev.lanes</groupId>
      <artifactId>ecs-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
  <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <annotationProcessorPaths>
                <path>
                  <groupId>dev.lanes</groupId>
                  <artifactId>ecs-processor</artifactId>
                  <version>${project.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests that need chromium, chromedriver, firefox-esr and geckodriver: on PATH, or as -Dlanes.chromium=FILE and so on. -->
    <profile>
      <id>browser</id>
      <properties>
        <excludedGroups>${slow.tag}</excludedGroups>
      </properties>
    </profile>
  </profiles>
</project>
