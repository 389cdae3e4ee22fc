package dev.lanes.ecs.tables;

/** What a snapshot keeps of one piece of a world. Once it is warm, it makes no garbage. */
interface Copy {
  void capture(TableCore core);

  /** Allocates ahead for a restore, so that running out of memory changes nothing. */
  default void reserve(TableCore core, boolean isSameWorld) {}

  /** Another world of the schema numbers its tables and its watchers otherwise. */
  void restore(TableCore core, boolean isSameWorld);

  /** Returns how many bytes a capture or a restore copies. */
  long bytes();
}
