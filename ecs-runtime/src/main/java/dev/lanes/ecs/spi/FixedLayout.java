package dev.lanes.ecs.spi;

/**
 * Where the parts of a fixed world are in its bytes, as the processor laid them out.
 *
 * @param maskBytes the bytes of one slot's mask
 */
public record FixedLayout(
    String schema,
    long hash,
    int maxEntities,
    int byteSize,
    int generations,
    int links,
    int masks,
    int maskBytes) {
  /**
   * Where one component's rows are.
   *
   * @param rowHash that of the {@link RowLayout} which the schema was compiled against
   * @param bit its place in a mask; 0 for a singleton
   */
  public record Section(ComponentBinding<?, ?> component, long rowHash, int bit, int start) {}
}
