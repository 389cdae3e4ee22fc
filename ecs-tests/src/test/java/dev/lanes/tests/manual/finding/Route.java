package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import java.util.List;

@Component
record Route(@Field(maxLength = 8) List<Entity> stops) {}
