package wrecks

import com.example.Crate
import com.example.Ore
import com.example.Ship
import dev.lanes.ecs.annotations.Component
import dev.lanes.ecs.annotations.Schema

/** The processor sees the nested records as class files here, as it does those of a library. */
@Component
@JvmRecord
data class Wreck(val ship: Ship, val crate: Crate)

@Schema(components = [Wreck::class, Ship::class])
interface Graveyard

fun main() {
    val world = GraveyardSchema.newWorld()
    val wreck = world.spawn(Wreck(Ship("hulk", intArrayOf(1, 2, 255), 0), Crate(Ore.IRON, 1)))
    world.update()
    println(WreckAccess.of(world).shipAmmo(wreck, 2))
    val fields = GraveyardSchema.INSTANCE.component(Wreck::class.java).fields()
    println(fields.flatMap { it.fields() }.flatMap { it.metadata().toSortedMap().toList() })
}
