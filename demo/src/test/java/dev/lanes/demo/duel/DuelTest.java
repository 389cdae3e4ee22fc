package dev.lanes.demo.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.fixed.FixedWorld;
import org.junit.jupiter.api.Test;

class DuelTest {
  @Test
  void peersRollBackAndEndOnTheBytesOfAStraightRun() {
    for (long seed = 0; seed < 5; seed++) {
      Duel duel = play(Duel.create(seed), 1500);
      duel.settle();

      for (Peer peer : duel.peers()) {
        assertThat(peer.rollbacks()).isGreaterThan(20);
        assertThat(peer.world().toBytes()).isEqualTo(duel.straightRun().toBytes());
      }
      Match match = duel.world().singleton(Match.class);
      assertThat(match.red() + match.blue()).isPositive();
    }
  }

  @Test
  void aPeerThatDoesNotRollBackDiverges() {
    Peer peer = new Peer(Side.RED, Rules.start(1).toBytes());
    for (int tick = 0; tick < 200; tick++) {
      peer.play(Input.scripted(1, Side.RED, tick));
      peer.receive(Input.scripted(1, Side.BLUE, tick));
    }
    FixedWorld straight = play(Duel.create(1), 200).straightRun();

    assertThat(peer.world().diff(straight)).isPresent();
    peer.rollBack();
    assertThat(peer.world().diff(straight)).isEmpty();
  }

  @Test
  void rewindingGivesTheEarlierChecksums() {
    Duel duel = play(Duel.create(1), 100);
    duel.settle();

    for (int tick = 99; tick >= 0; tick--) {
      assertThat(duel.rewind()).isTrue();
      long earlier = play(Duel.create(1), tick).straightRun().checksum();
      assertThat(duel.peers()).allMatch(peer -> peer.world().checksum() == earlier);
    }
    assertThat(duel.rewind()).isFalse();
  }

  @Test
  void playGoesOnAfterARewindOfAnyLength() {
    Duel duel = Duel.create(2);
    for (int length : new int[] {1, Duel.DELAY - 1, Duel.DELAY, 50, 2 * Peer.HISTORY}) {
      play(duel, Peer.HISTORY + 7);
      for (int i = 0; i < length; i++) {
        assertThat(duel.rewind()).isEqualTo(i < Peer.HISTORY - 1);
      }
      play(duel, 30).settle();

      assertThat(duel.peers()).allMatch(peer -> peer.world().diff(duel.straightRun()).isEmpty());
    }
  }

  private static Duel play(Duel duel, int ticks) {
    for (int i = 0; i < ticks; i++) {
      duel.tick();
    }
    return duel;
  }
}
