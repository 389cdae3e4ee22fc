<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lanes</groupId>
    <artifactId>lanes</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>ecs-tests</artifactId>
  <name>Lanes tests</name>
  <description>Tests of the runtime through generated code, which the runtime's own module cannot build.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <excludedGroups>languages,${slow.tag}</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lanes</groupId>
      <artifactId>ecs-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Also puts the processor before this module in the reactor. -->
    <dependency>
      <groupId>dev.lanes</groupId>
      <artifactId>ecs-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.msgpack</groupId>
      <artifactId>msgpack-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.lanes</groupId>
              <artifactId>ecs-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests that need node, tsc, and rustc with the wasm32-unknown-unknown target. -->
    <profile>
      <id>languages</id>
      <properties>
        <excludedGroups>${slow.tag}</excludedGroups>
      </properties>
    </profile>
  </profiles>
</project>
