package dev.lanes.tests.manual.finding;

@Schema(components = {NetId.class, Position.class, Enemy.class, Health.class, Menu.class}, relations = ChildOf.class)
interface Game {}

enum Team { RED, BLUE }

@Component
record NetId(@Indexed int id, @Indexed Team team) {}

@Component
record Position(float x, float y) {}

@Component
record Enemy() {}

@Component
record Health(int hp) {}

@Component(singleton = true)
record Menu(boolean open) {}

@Relation(exclusive = true)
record ChildOf() {}
