package dev.lanes.tests.manual.saving;

record Atlas(Texture only) {
  Texture find(String name) {
    return only.name().equals(name) ? only : null;
  }
}
