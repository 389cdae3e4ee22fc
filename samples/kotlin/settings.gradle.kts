// These two blocks let the sample build from a Maven repository that lacks kapt's Gradle artifacts.
// With Gradle's plugin portal and all of Maven Central, a project needs neither.
pluginManagement {
    repositories { mavenCentral() }
    resolutionStrategy.eachPlugin {
        if (requested.id.namespace == "org.jetbrains.kotlin") {
            useModule("org.jetbrains.kotlin:kotlin-gradle-plugin:${requested.version}")
        }
    }
}

gradle.lifecycle.beforeProject {
    configurations.configureEach {
        resolutionStrategy.eachDependency {
            if (requested.name == "kotlin-annotation-processing-gradle") {
                useTarget("${requested.group}:kotlin-annotation-processing-embeddable:${requested.version}")
            }
        }
    }
}

rootProject.name = "kotlin-game"
