package com.example

import dev.lanes.ecs.Entity
import dev.lanes.ecs.annotations.Bundle
import dev.lanes.ecs.annotations.Component
import dev.lanes.ecs.annotations.DType
import dev.lanes.ecs.annotations.Event
import dev.lanes.ecs.annotations.Field
import dev.lanes.ecs.annotations.Formerly
import dev.lanes.ecs.annotations.Indexed
import dev.lanes.ecs.annotations.Meta
import dev.lanes.ecs.annotations.Relation
import dev.lanes.ecs.annotations.Schema

@Component
@JvmRecord
data class Position(val x: Float, val y: Float)

@Component
@JvmRecord
data class Velocity(val x: Float, val y: Float)

@Component
@JvmRecord
data class Ship(
    @Indexed val name: String,
    @Field(shape = [3], dtype = DType.UINT8) val ammo: IntArray,
    @Field(serializable = false, defaultValue = "100") val shield: Int,
)

enum class Ore {
    IRON,
    @Formerly("AURUM") GOLD,
}

@JvmRecord
data class Crate(val ore: Ore, @Meta(key = "unit", value = "t") @Meta(key = "label", value = "Mass") val mass: Int) {
    init {
        require(mass >= 0) { "A crate cannot weigh $mass" }
    }
}

@Component
@JvmRecord
data class Hold(val crates: List<Crate>, val buys: Ore)

@Relation(exclusive = true)
@JvmRecord
data class Targets(val damage: Int)

@Event
@JvmRecord
data class Hit(val victim: Entity, val damage: Int)

@Bundle
@JvmRecord
data class Rock(val position: Position, val velocity: Velocity)

@Schema(
    components = [Position::class, Velocity::class, Ship::class, Hold::class, Docked::class],
    relations = [Targets::class],
    events = [Hit::class],
)
interface Game
