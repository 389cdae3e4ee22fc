package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;

/** The runtime's types, by name: the processor does not depend on the runtime. */
public final class RuntimeTypes {
  private static final String CORE = "dev.lanes.ecs";
  private static final String SPI = CORE + ".spi";
  private static final String SAVE = CORE + ".save";

  public static final ClassName ANY_WORLD = ClassName.get(CORE, "AnyWorld");
  public static final ClassName ARCHETYPE = ClassName.get(CORE, "Archetype");
  public static final ClassName BOUNDED_LIST = ClassName.get(SPI, "BoundedList");
  public static final ClassName DRAFT_ROW = ClassName.get(SPI, "DraftRow");
  public static final ClassName ELEMENT_TYPE = ClassName.get(SPI, "ElementType");
  public static final ClassName FIELD_INDEX = ClassName.get(SPI, "FieldIndex");
  public static final ClassName SENDS = ClassName.get(SPI, "Sends");
  public static final ClassName SENDER_OF = ClassName.get(SPI, "SenderOf");
  public static final ClassName SPAWNER_OF = ClassName.get(SPI, "SpawnerOf");
  public static final ClassName TURNS = ClassName.get(SPI, "Turns");
  public static final ClassName COMMANDS = ClassName.get(CORE, "Commands");
  public static final ClassName ENTITY = ClassName.get(CORE, "Entity");
  public static final ClassName LINKS = ClassName.get(CORE, "Links");
  public static final ClassName QUERY = ClassName.get(CORE, "Query");
  public static final ClassName WORLD = ClassName.get(CORE, "World");
  public static final ClassName WORLD_SCHEMA = ClassName.get(CORE, "WorldSchema");

  public static final ClassName FIXED_SCHEMA = ClassName.get(CORE + ".fixed", "FixedSchema");
  public static final ClassName FIXED_WORLD = ClassName.get(CORE + ".fixed", "FixedWorld");
  public static final ClassName JOB = ClassName.get(CORE + ".schedule", "Job");
  public static final ClassName ACCESS_OF = ClassName.get(SPI, "AccessOf");
  public static final ClassName BATCH = ClassName.get(SPI, "Batch");
  public static final ClassName BATCH_LOOP = ClassName.get(SPI, "BatchLoop");
  public static final ClassName DRAFT = ClassName.get(SPI, "Draft");
  public static final ClassName SPAWNS = ClassName.get(SPI, "Spawns");
  public static final ClassName COMPONENT_BINDING = ClassName.get(SPI, "ComponentBinding");
  public static final ClassName EPOCH = ClassName.get(SPI, "Epoch");
  public static final ClassName FIELD_SPEC = ClassName.get(SPI, "FieldSpec");
  public static final ClassName FINDER = ClassName.get(SPI, "Finder");
  public static final ClassName KERNEL = ClassName.get(SPI, "Kernel");
  public static final ClassName PLATFORM = ClassName.get(SPI, "Platform");
  public static final ClassName LANES = ClassName.get(SPI, "Lanes");
  public static final ClassName LOCATOR = ClassName.get(SPI, "Locator");
  public static final ClassName LOOP = ClassName.get(SPI, "Loop");
  public static final ClassName MIGRATION_STEP = ClassName.get(SPI, "MigrationStep");
  public static final ClassName READERS = ClassName.get(SPI, "Readers");
  public static final ClassName REF_OF = ClassName.get(SPI, "RefOf");
  public static final ClassName SERIALIZER = ClassName.get(SPI, "Serializer");
  public static final ClassName FIXED_LAYOUT = ClassName.get(SPI, "FixedLayout");
  public static final ClassName MEMORY = ClassName.get(SPI, "Memory");
  public static final ClassName ROW_LAYOUT = ClassName.get(SPI, "RowLayout");
  public static final ClassName ROWS = ClassName.get(SPI, "Rows");
  public static final ClassName SLOT_BATCH = ClassName.get(SPI, "SlotBatch");
  public static final ClassName SLOT_POOL = ClassName.get(SPI, "SlotPool");
  public static final ClassName SLOTS = ClassName.get(SPI, "Slots");
  public static final ClassName SPARSE_SET = ClassName.get(SPI, "SparseSet");
  public static final ClassName STAMPS = ClassName.get(SPI, "Stamps");
  public static final ClassName STATE_ACCESS = ClassName.get(SPI, "StateAccess");
  public static final ClassName SYSTEM_QUERY = ClassName.get(SPI, "SystemQuery");
  public static final ClassName VALUES = ClassName.get(SPI, "Values");
  public static final ClassName VIEW_OF = ClassName.get(SPI, "ViewOf");

  public static final ClassName CODEC = ClassName.get(SAVE, "Codec");
  public static final ClassName CODEC_CONTEXT = ClassName.get(SAVE, "CodecContext");
  public static final ClassName SAVED_WORLD = ClassName.get(SAVE, "SavedWorld");
  public static final ClassName VALUE_READER = ClassName.get(SAVE, "ValueReader");
  public static final ClassName VALUE_WRITER = ClassName.get(SAVE, "ValueWriter");

  private RuntimeTypes() {}

  public static ClassName wholeField(String simpleName) {
    return ClassName.get(CORE + ".bulk", simpleName);
  }
}
