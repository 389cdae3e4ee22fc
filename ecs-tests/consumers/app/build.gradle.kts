plugins { application }

dependencies {
    implementation(project(":library"))
    implementation("dev.lanes:ecs-runtime:0.1.0-SNAPSHOT")
    annotationProcessor("dev.lanes:ecs-processor:0.1.0-SNAPSHOT")
    testAnnotationProcessor("dev.lanes:ecs-processor:0.1.0-SNAPSHOT")
}

application { mainClass = "game.Main" }

tasks.withType<JavaCompile>().configureEach { options.compilerArgs.add("-Xlint:all") }

val copyToWeb = tasks.register<Copy>("copyToWeb") {
    from(tasks.compileJava.flatMap { it.destinationDirectory.file("game/game.ts") })
    into("web/src")
}
tasks.assemble { dependsOn(copyToWeb) }
