package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {NetId.class, Position.class, Enemy.class, Health.class, Menu.class, Bag.class},
    relations = ChildOf.class)
interface Game {}
