package dev.lanes.tests.manual.saving;

record Quest(String title) {}
