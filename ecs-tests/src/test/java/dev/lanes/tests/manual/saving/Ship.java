package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Meta;

@Component
record Ship(@Meta(key = "networked", value = "true") float x, String secret) {}
