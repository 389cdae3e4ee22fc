package dev.lanes.tests.manual.events;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {Health.class, Poison.class},
    events = Hit.class)
interface Game {}
