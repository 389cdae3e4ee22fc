package dev.lanes.tests.manual.saving;

final class Texture {
  private final String name;

  Texture(String name) {
    this.name = name;
  }

  String name() {
    return name;
  }
}
