package dev.lanes.tests.manual.tutorial;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {Position.class, Enemy.class, Score.class},
    events = Hit.class)
interface Game {}
