package dev.lanes.ecs.save;

/** What a {@link Codec} may need besides the value. Only Lanes implements it. */
public interface CodecContext {
  /** Returns a resource of the world that is being saved or loaded, such as a texture atlas. */
  <R> R resource(Class<R> type);
}
