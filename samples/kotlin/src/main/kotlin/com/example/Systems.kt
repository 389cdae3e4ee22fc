package com.example

import dev.lanes.ecs.Entity
import dev.lanes.ecs.Links
import dev.lanes.ecs.annotations.ForEach

object Physics {
    @JvmStatic
    @ForEach(without = [Docked::class])
    fun move(position: PositionRef, velocity: VelocityView, dt: Float) {
        position.setX(position.x() + velocity.x() * dt)
        position.setY(position.y() + velocity.y() * dt)
    }
}

class Combat {
    var shots = 0

    @ForEach
    fun fire(self: Entity, ship: ShipRef, targets: Links<Targets>, hits: HitSender) {
        val target = targets.target(self) ?: return
        if (ship.ammo(0) > 0) {
            ship.setAmmo(0, ship.ammo(0) - 1)
            hits.send(Hit(target, targets.get(self, target).damage))
            shots++
        }
    }

    @ForEach
    fun absorb(hit: Hit, ships: ShipAccess) {
        ships.setShield(hit.victim, ships.shield(hit.victim) - hit.damage)
    }
}
