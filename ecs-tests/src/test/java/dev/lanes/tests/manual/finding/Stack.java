package dev.lanes.tests.manual.finding;

record Stack(String item, int count) {}
