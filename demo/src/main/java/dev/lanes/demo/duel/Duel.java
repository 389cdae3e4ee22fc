package dev.lanes.demo.duel;

import dev.lanes.demo.play.Rewindable;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.nio.file.Path;
import java.util.List;

/** Two peers and the links between them. */
public final class Duel implements Rewindable {
  /** How many ticks an input takes to reach the other peer. */
  public static final int DELAY = 8;

  private final byte[] start;
  private final long seed;
  private final Peer red;
  private final Peer blue;
  private final Link toRed = new Link();
  private final Link toBlue = new Link();

  private Duel(FixedWorld world) {
    start = world.toBytes();
    seed = world.singleton(Match.class).seed();
    red = new Peer(Side.RED, start);
    blue = new Peer(Side.BLUE, start);
  }

  /** Starts a duel. The same seed always gives the same one. */
  public static Duel create(long seed) {
    return new Duel(Rules.start(seed));
  }

  /** Resumes a saved duel, unless the file is damaged or breaks the game's rules. */
  public static Duel load(Path file) throws SaveException {
    FixedWorld world = Saves.loadFixed(DogfightSchema.INSTANCE, file);
    List<Entity> fighters = world.query(Fighter.class, Body.class).without(Bullet.class).entities();
    if (world.query(Fighter.class).size() != 2
        || fighters.stream().map(it -> world.get(it, Fighter.class).side()).distinct().count()
            != 2) {
      throw new SaveException(
          "Cannot load " + file + ": a duel needs one fighter on each side, with a Body.");
    }
    long tick = world.singleton(Match.class).tick();
    if (tick < 0 || tick > Long.MAX_VALUE / 2) {
      throw new SaveException("Cannot load " + file + ": no duel reaches tick " + tick + ".");
    }
    return new Duel(world);
  }

  /** Returns the red peer, then the blue. */
  public List<Peer> peers() {
    return List.of(red, blue);
  }

  @Override
  public void tick() {
    long now = red.tick();
    deliver(now + 1 - DELAY);
    play(red, toBlue);
    play(blue, toRed);
  }

  @Override
  public boolean rewind() {
    if (!red.rewind() || !blue.rewind()) {
      return false;
    }
    toRed.unsend(red.tick());
    toBlue.unsend(red.tick());
    return true;
  }

  /** Lets every input arrive, after which neither peer's world rests on a guess. */
  public void settle() {
    deliver(red.tick());
  }

  /** Plays the same ticks in a new world, with no delay and no rollback. */
  public FixedWorld straightRun() {
    FixedWorld world = DogfightSchema.newFixedWorld();
    world.copyFrom(start);
    Rules rules = new Rules(world);
    for (long tick = world.singleton(Match.class).tick(); tick < red.tick(); tick++) {
      rules.step(Input.scripted(seed, Side.RED, tick), Input.scripted(seed, Side.BLUE, tick));
    }
    return world;
  }

  /** Settles first, so that the save holds no guess. */
  @Override
  public void save(Path file) throws SaveException {
    settle();
    Saves.save(world(), file);
  }

  @Override
  public FixedWorld world() {
    return red.world();
  }

  @Override
  public String scoreLine() {
    Match match = world().singleton(Match.class);
    return "Red " + match.red() + ", blue " + match.blue();
  }

  private void play(Peer peer, Link out) {
    Input input = Input.scripted(seed, peer.side(), peer.tick());
    out.send(peer.tick(), input);
    peer.play(input);
  }

  private void deliver(long before) {
    toRed.deliver(before, red);
    toBlue.deliver(before, blue);
    red.rollBack();
    blue.rollBack();
  }
}
