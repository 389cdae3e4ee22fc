import dev.lanes.ecs.annotations.Component
import dev.lanes.ecs.annotations.ForEach

@Component
data class NoRecord(val x: Int)

@Component
@JvmRecord
data class Keyword(val x: Int, val default: Int)

@Component
@JvmRecord
data class Unsigned(val x: UInt)

@Component
@JvmRecord
data class Fuel(val litres: Int) {
    init {
        require(litres >= 0)
    }
}

object Engine {
    @JvmField val THIRST = "7".toInt()

    @JvmStatic
    @ForEach(vectorised = true)
    fun burn(fuel: FuelRef) {
        fuel.setLitres(fuel.litres() - 1)
    }
}
