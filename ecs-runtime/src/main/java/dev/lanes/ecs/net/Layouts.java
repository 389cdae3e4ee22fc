package dev.lanes.ecs.net;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Refusals;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The layout of each part of a world, and the fingerprint by which both ends know that they agree.
 */
final class Layouts {
  private final Core core;
  private final List<Layout> byId;
  private final int fingerprint;

  Layouts(Core core) {
    this.core = core;
    Codecs codecs = new Codecs(core.resources(), new Place("Cannot replicate"));
    Catalog catalog = Catalog.of(core);
    byId =
        core.parts().withEvents().stream()
            .map(part -> new Layout(part, catalog.get(part.id()), codecs))
            .toList();
    StringBuilder text = new StringBuilder().append(core.schema().version());
    for (Layout layout : byId) {
      Set<Trait> traits = layout.part.binding().traits();
      text.append(' ').append(layout.part.kind().noun()).append(' ').append(layout.name());
      text.append(traits.contains(Trait.EXCLUSIVE) ? " exclusive" : "");
      describe(layout.part.binding().fields(), text);
    }
    CRC32 crc = new CRC32();
    crc.update(text.toString().getBytes(StandardCharsets.UTF_8));
    fingerprint = (int) crc.getValue();
  }

  int fingerprint() {
    return fingerprint;
  }

  String schemaName() {
    return core.schema().name();
  }

  List<Layout> all() {
    return byId;
  }

  Layout of(Class<?> type) {
    for (Layout layout : byId) {
      if (layout.part.binding().recordClass() == type) {
        return layout;
      }
    }
    throw Refusals.notInSchema(type, core.schema());
  }

  /** Reads a part's id, as its distance from the least that it may be. */
  Layout read(BitReader in, int least) throws PacketException {
    return byId.get(least + (int) in.readCount("a type", byId.size() - 1L - least));
  }

  private static void describe(List<FieldInfo> fields, StringBuilder text) {
    text.append('(');
    for (FieldInfo field : fields) {
      FieldNode node = (FieldNode) field;
      text.append(node.name()).append(' ').append(node.dtype());
      text.append(node.shape()).append(node.enumConstants());
      text.append(node.codec() == FieldNode.CodecUse.NONE ? "" : " codec");
      FieldNode.Entry entry = node.entry();
      describe(entry == null ? node.fields() : entry.fields(), text);
    }
    text.append(')');
  }
}
