plugins {
    kotlin("jvm") version "2.4.21"
    kotlin("kapt") version "2.4.21"
    application
}

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation("dev.lanes:ecs-runtime:0.1.0-SNAPSHOT")
    kapt("dev.lanes:ecs-processor:0.1.0-SNAPSHOT")
}

kapt { correctErrorTypes = true }

application {
    mainClass = "com.example.MainKt"
    applicationDefaultJvmArgs = listOf("--add-modules", "jdk.incubator.vector")
}

// Only for the kernels of systems in Java.
tasks.compileJava { classpath += files(layout.buildDirectory.dir("tmp/kapt3/classes/main")) }
