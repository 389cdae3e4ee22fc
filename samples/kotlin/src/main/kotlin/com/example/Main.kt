package com.example

import dev.lanes.ecs.Kernels
import dev.lanes.ecs.World
import dev.lanes.ecs.save.Saves
import java.nio.file.Path

/** Plays and saves, or with an argument only reads that save. */
fun main(args: Array<String>) {
    val save = Path.of(args.firstOrNull() ?: "slot1.json")
    if (args.isEmpty()) {
        val world = play()
        describe("played", world)
        Saves.save(world, save)
    }
    describe("loaded", Saves.load(GameSchema.INSTANCE, save))
}

private fun play(): World {
    val world = GameSchema.newWorld()
    val raider = world.spawn(Ship("raider", intArrayOf(3, 200, 0), 100), Position(0f, 0f), Velocity(16f, 8f))
    val trader = world.spawn(Ship("trader", IntArray(3), 100), Position(5f, 5f), Velocity(1f, 1f), Docked())
    world.add(trader, Hold(listOf(Crate(Ore.IRON, 40)), Ore.GOLD))
    world.relate(raider, Targets(15), trader)
    val rocks = RockSpawner.of(world)
    repeat(100) { rocks.spawn(Rock(Position(0f, 0f), Velocity(it.toFloat(), 0f))) }
    world.update()

    val combat = Combat()
    repeat(4) {
        PhysicsSystems.move(world, 0.5f)
        DragSystems.slow(world, 0.5f)
        CombatSystems.fire(world, combat)
        CombatSystems.absorb(world, combat)
        world.update()
    }
    println("${combat.shots} shots, kernels ${Kernels.paths()}")
    return world
}

private fun describe(title: String, world: World) {
    println("$title: ${world.size()} entities")
    for (name in listOf("raider", "trader")) {
        val entity = checkNotNull(ShipAccess.of(world).findByName(name))
        val ship = world.get(entity, Ship::class.java)
        val hold = if (world.has(entity, Hold::class.java)) world.get(entity, Hold::class.java) else "no hold"
        println("  $name ${world.get(entity, Position::class.java)} ammo ${ship.ammo.toList()} shield ${ship.shield} $hold")
    }
}
