rootProject.name = "consumers"

include("library", "app")

dependencyResolutionManagement {
    repositories { mavenLocal() }
}
