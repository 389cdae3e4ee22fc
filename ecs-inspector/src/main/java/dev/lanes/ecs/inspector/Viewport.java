package dev.lanes.ecs.inspector;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.inspector.scene.Looks;
import dev.lanes.ecs.inspector.scene.Looks.Role;
import dev.lanes.ecs.inspector.scene.Looks.Source;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says which fields place and draw an entity, for {@link InspectorOption#viewport}. Each method
 * returns a new one.
 *
 * <pre>{@code
 * Viewport.of(Position.class, "x", "y").radius(Body.class, "radius").colour(Ship.class, "team")
 * }</pre>
 *
 * <p>A field is named as in {@code "x"}, {@code "min.x"} or {@code "at[0]"}, and is checked when
 * the inspector starts. A method may be called for several components. The first that an entity has
 * then decides.
 */
public final class Viewport {
  private final List<Source> sources;
  private final boolean isYUp;

  private Viewport(List<Source> sources, boolean isYUp) {
    this.sources = sources;
    this.isYUp = isYUp;
  }

  /** Shows each entity that has a component, centred on two of its numbers. */
  public static Viewport of(Class<? extends Record> position, String x, String y) {
    return new Viewport(List.of(), false).with(Role.POSITION, position, x, y);
  }

  /** Draws a box of this width and height. */
  public Viewport size(Class<? extends Record> component, String width, String height) {
    return with(Role.SIZE, component, width, height);
  }

  /** Draws a disc. */
  public Viewport radius(Class<? extends Record> component, String radius) {
    return with(Role.SIZE, component, radius);
  }

  /** Draws a disc of one size for all that have a component. */
  public Viewport radius(Class<? extends Record> component, double radius) {
    if (!(radius > 0 && Double.isFinite(radius))) {
      throw new EcsException("Cannot draw a radius of " + radius + ". Pass a number above 0.");
    }
    return with(new Source(Role.SIZE, component, List.of(), radius));
  }

  /** Turns it by an angle in radians, from the x axis towards the y axis. */
  public Viewport rotation(Class<? extends Record> component, String radians) {
    return with(Role.ROTATION, component, radians);
  }

  /** Turns it to face along a vector, such as its velocity. */
  public Viewport rotation(Class<? extends Record> component, String x, String y) {
    return with(Role.ROTATION, component, x, y);
  }

  /**
   * Colours it by an integer, as {@code 0xRRGGBB}, or by an enum, with a colour for each constant.
   */
  public Viewport colour(Class<? extends Record> component, String field) {
    return with(Role.COLOUR, component, field);
  }

  /** Labels it, here and in the outline. A string field called {@code name} does so anyway. */
  public Viewport label(Class<? extends Record> component, String field) {
    return with(Role.LABEL, component, field);
  }

  /** Draws y upwards, as libGDX does. It is otherwise downwards, as in Swing. */
  public Viewport yUp() {
    return new Viewport(sources, true);
  }

  Looks.Plan plan() {
    return new Looks.Plan(sources, isYUp);
  }

  private Viewport with(Role role, Class<? extends Record> component, String... fields) {
    return with(new Source(role, component, List.of(fields), 0));
  }

  private Viewport with(Source source) {
    return new Viewport(Stream.concat(sources.stream(), Stream.of(source)).toList(), isYUp);
  }
}
