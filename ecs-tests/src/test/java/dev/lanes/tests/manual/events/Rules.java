package dev.lanes.tests.manual.events;

import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Self;

final class Rules {
  private Rules() {}

  @ForEach
  static void sting(@Self long self, PoisonView poison, HitSender hits) {
    hits.send(self, poison.stacks());
  }

  @ForEach
  static void hurt(HitView hit, HealthAccess health) {
    health.setHp(hit.victimBits(), health.hp(hit.victimBits()) - hit.amount());
  }

  @ForEach(replays = false)
  static void thud(HitView hit, @Res Speaker speaker) {
    speaker.play(hit.amount());
  }
}
