import dev.lanes.ecs.annotations.Schema;

@Schema(components = Fuel.class)
interface Game {}
