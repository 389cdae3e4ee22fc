package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.outline.Filter;
import dev.lanes.ecs.inspector.outline.Lines;
import dev.lanes.ecs.inspector.outline.Listing;
import dev.lanes.ecs.inspector.outline.Outline;
import dev.lanes.ecs.inspector.scene.Area;
import dev.lanes.ecs.inspector.scene.Scene;
import dev.lanes.ecs.inspector.view.Census;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Readings of every entity. One poll copies the handles, and later ones share the rest. */
final class Surveys {
  private static final int PAGE = 100;
  private static final int MAX_ROWS = 500;

  private record Listed(String filter, Set<Entity> open, Listing listing) {}

  private final Session session;
  private final AnyWorld world;
  private final Mailbox mailbox;

  /** Kept so that scrolling need not put the world in order again. */
  private volatile @Nullable Listed latest;

  Surveys(Session session) {
    this.session = session;
    world = session.world;
    mailbox = session.mailbox;
  }

  /** Returns one page of the roots, of an entity's children, or of a filter's matches. */
  JsonNode outline(Arguments in) {
    Outline outline = outline(Filter.ofComponents(session.types, in.text("filter")));
    Entity parent = outline.isNested() ? in.entityOrNull("parent") : null;
    Listing listing =
        parent == null
            ? Listing.of(roots(outline), Map.of())
            : Listing.of(mailbox.call(() -> outline.children(parent)), Map.of());
    int offset = Math.min(in.count("offset"), Math.max(0, listing.size() - 1) / PAGE * PAGE);
    return window(outline, listing, offset, PAGE).put("size", PAGE);
  }

  /** Returns some rows of the whole tree, or those around an entity whose ancestors it opens. */
  JsonNode rows(Arguments in) {
    String filter = in.text("filter");
    Outline outline = outline(Filter.withLabels(session.types, session.looks, filter));
    Entity revealed = in.entityOrNull("reveal");
    List<Entity> ancestors =
        revealed == null ? List.of() : mailbox.call(() -> outline.ancestors(revealed));
    Set<Entity> open =
        Set.copyOf(Stream.concat(in.entitiesOrNone("open").stream(), ancestors.stream()).toList());
    Listed listed = latest;
    if (listed == null
        || !in.flag("scrolled")
        || !listed.filter().equals(filter)
        || !listed.open().equals(open)) {
      long[] roots = roots(outline);
      listed =
          new Listed(filter, open, Listing.of(roots, mailbox.call(() -> outline.children(open))));
      latest = listed;
    }
    Listing listing = listed.listing();
    int count = Math.min(in.count("count"), MAX_ROWS);
    int found = revealed == null ? -1 : listing.indexOf(revealed.bits());
    int offset = found < 0 ? in.count("offset") : found - count / 2;
    offset = Math.max(0, Math.min(offset, listing.size() - count));
    ObjectNode json = window(outline, listing, offset, count).put("found", found);
    json.put("listsAll", listing.hasAll(in.entitiesOrNone("sought")));
    json.set("between", Ids.toJson(listing.between(in.entitiesOrNone("ends"))));
    return json.set("opened", Ids.toJson(ancestors));
  }

  byte[] scene(Area view) {
    long[] entities =
        mailbox.copy(
            mailbox.call(() -> session.looks.placed(world).size()),
            out -> session.looks.placed(world).forEachBits(out));
    Scene scene = new Scene(world, session.looks, view, entities);
    mailbox.spread(entities.length, scene::read);
    int[] labelled = scene.rowsToLabel();
    mailbox.spread(labelled.length, i -> scene.readLabel(labelled[i]));
    return scene.encode();
  }

  JsonNode archetypes() {
    if (world instanceof World) {
      return mailbox.call(() -> new Census(world).countArchetypes()).toJson();
    }
    Census census = mailbox.call(() -> new Census(world));
    long[] entities =
        mailbox.copy(
            mailbox.call(world::size), out -> world.query().withDisabled().forEachBits(out));
    mailbox.spread(entities.length, i -> census.count(entities[i]));
    return census.toJson();
  }

  private Outline outline(Filter filter) {
    return new Outline(world, session.types, session.looks, filter);
  }

  private long[] roots(Outline outline) {
    record Plan(int count, @Nullable LongPredicate belongs) {}
    Plan plan = mailbox.call(() -> new Plan(outline.candidates().size(), outline.test()));
    long[] candidates = mailbox.copy(plan.count(), out -> outline.candidates().forEachBits(out));
    LongPredicate belongs = plan.belongs();
    if (belongs != null) {
      mailbox.spread(
          candidates.length, i -> candidates[i] = belongs.test(candidates[i]) ? candidates[i] : 0);
    }
    return candidates;
  }

  private ObjectNode window(Outline outline, Listing listing, int offset, int count) {
    Lines lines = new Lines(outline, listing, offset, Math.min(count, listing.size() - offset));
    mailbox.spread(lines.size(), lines::read);
    ObjectNode json = Json.object().put("total", listing.size()).put("offset", offset);
    return json.set("lines", lines.toJson());
  }
}
