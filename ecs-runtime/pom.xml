<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lanes</groupId>
    <artifactId>lanes</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>ecs-runtime</artifactId>
  <name>Lanes runtime</name>
  <description>Worlds, queries, whole-field operations and saves.</description>

  <properties>
    <bulk.sources>${project.basedir}/src/main/java/dev/lanes/ecs/bulk</bulk.sources>
    <twins>${project.build.directory}/generated-sources/twins</twins>
    <documented>${project.build.directory}/documented</documented>
    <!-- Only JDK 25 lints, and it can silence the warning that the Vector API is incubating. -->
    <lint.flag>-Xlint:all,-incubating</lint.flag>
    <vector.module>--add-modules=jdk.incubator.vector</vector.module>
    <!-- Not in module-info, where it would give every modular user that warning. -->
    <vector.reads>--add-reads=dev.lanes.ecs=jdk.incubator.vector</vector.reads>
    <teavm.reads>--add-reads=dev.lanes.ecs=ALL-UNNAMED</teavm.reads>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lanes</groupId>
      <artifactId>ecs-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.22.4</version>
    </dependency>
    <!-- For one annotation, which only TeaVM reads. -->
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-interop</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Java has no generics over primitives, so these sources are written once and retyped. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <ant antfile="${project.basedir}/twins.xml">
                  <property name="from" value="${bulk.sources}"/>
                  <property name="to" value="${twins}/dev/lanes/ecs/bulk"/>
                </ant>
                <!-- Javadoc reads every source of a package, and warns if it is given the Vector API. -->
                <sync todir="${documented}">
                  <fileset dir="${project.build.sourceDirectory}" excludes="**/*Vectors.java"/>
                  <fileset dir="${twins}" excludes="**/*Vectors.java"/>
                </sync>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals><goal>add-source</goal></goals>
            <configuration>
              <sources><source>${twins}</source></sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs>
            <arg>${vector.module}</arg>
            <arg>${vector.reads}</arg>
            <arg>${teavm.reads}</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <sourcepath>${documented}</sourcepath>
          <additionalOptions>${teavm.reads}</additionalOptions>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
