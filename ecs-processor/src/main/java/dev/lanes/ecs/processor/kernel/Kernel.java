package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Obstacle;
import dev.lanes.ecs.processor.body.Type;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a system does to a block of rows.
 *
 * @param inputs its arguments
 * @param reads the input that each term of {@link Op#INPUT} stands for
 * @param escape the mask of the rows that the user's method must run, if there can be any
 * @param stores each lane's new elements, and the mask of each tracked component's written rows
 * @param isWide whether it works on any longs or doubles, of which a vector holds half as many
 * @param fallbacks what sends a block to the user's method, besides values out of range
 */
public record Kernel(
    List<Input> inputs,
    Map<Term, Input> reads,
    @Nullable Term escape,
    Map<Input, Term> stores,
    boolean isWide,
    List<Obstacle> fallbacks,
    Assumptions assumptions) {

  /**
   * What must hold at run time for it to do what the user's method does.
   *
   * @param components those that must have the same fields
   * @param enums those that must have the same constants
   * @param present the passed records, which must not be null
   */
  public record Assumptions(
      List<ComponentModel> components, List<Type.Enumeration> enums, List<Parameter> present) {}
}
