package dev.lanes.tests.manual.components;

record Vec2(float x, float y) {}
