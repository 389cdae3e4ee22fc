package dev.lanes.tests.manual.app;

import dev.lanes.ecs.annotations.Schema;
import dev.lanes.tests.manual.library.Health;

@Schema(components = {Health.class, Poison.class})
interface Game {}
