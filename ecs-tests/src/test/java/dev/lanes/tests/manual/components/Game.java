package dev.lanes.tests.manual.components;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Body.class})
interface Game {}
