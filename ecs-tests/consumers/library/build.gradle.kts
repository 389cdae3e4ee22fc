plugins { `java-library` }

dependencies {
    api("dev.lanes:ecs-runtime:0.1.0-SNAPSHOT")
    annotationProcessor("dev.lanes:ecs-processor:0.1.0-SNAPSHOT")
}

tasks.withType<JavaCompile>().configureEach { options.compilerArgs.addAll(listOf("-Xlint:all", "-Werror")) }
