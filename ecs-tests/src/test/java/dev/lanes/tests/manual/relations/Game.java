package dev.lanes.tests.manual.relations;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {Position.class, Offset.class},
    relations = {ChildOf.class, Likes.class})
interface Game {}
