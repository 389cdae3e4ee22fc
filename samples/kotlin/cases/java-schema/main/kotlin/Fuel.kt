import dev.lanes.ecs.annotations.Component

@Component
@JvmRecord
data class Fuel(val litres: Int)
