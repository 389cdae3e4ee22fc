package depot;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Armour.class, Crate.class}, maxEntities = 2)
interface Depot {}
