package dev.lanes.ecs.processor.foreign;

import static dev.lanes.ecs.processor.foreign.Escapes.json;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;

/** Writes {@code game.schema.json}, from which a program in any language can read the bytes. */
final class JsonEmitter {
  private JsonEmitter() {}

  static String emit(FixedModel model) {
    return object(
            member("formatVersion", FixedModel.FORMAT_VERSION),
            member("schema", json(model.type().canonicalName())),
            member("schemaVersion", model.version()),
            member("maxEntities", model.maxEntities()),
            member("byteSize", model.byteSize()),
            member("layoutHash", json(HexFormat.of().toHexDigits(model.hash()))),
            member(
                "header",
                object(
                    member("magic", Constant.MAGIC_AT),
                    member("formatVersion", Constant.FORMAT_VERSION_AT),
                    member("layoutHash", Constant.LAYOUT_HASH_AT),
                    member("alive", Constant.ALIVE_AT),
                    member("used", Constant.USED_AT),
                    member("firstFree", Constant.FIRST_FREE_AT),
                    member("lastFree", Constant.LAST_FREE_AT))),
            member(
                "entityTable",
                object(
                    member("generations", model.generationsOffset()),
                    member("links", model.linksOffset()),
                    member("masks", model.masksOffset()),
                    member("maskBytes", model.maskBytes()))),
            member(
                "components",
                block("[", model.sections().stream().map(JsonEmitter::component).toList(), "]")))
        + "\n";
  }

  private static String component(FixedModel.Section section) {
    List<String> fields = section.row().cells().stream().map(JsonEmitter::field).toList();
    return object(
        member("name", json(section.component().savedName())),
        member("singleton", section.isSingleton()),
        member("bit", section.isSingleton() ? "null" : section.bit()),
        member("offset", section.offset()),
        member("stride", section.row().stride()),
        member("fields", block("[", fields, "]")));
  }

  private static String field(RowLayout.Cell cell) {
    Node column = cell.column();
    List<String> metadata = new ArrayList<>();
    new TreeMap<>(column.field().metadata())
        .forEach((key, value) -> metadata.add(member(key, json(value))));
    return object(
        member("path", json(column.path())),
        member("dtype", json(column.dtype().name())),
        member("shape", column.fullShape()),
        member("offset", cell.offset()),
        member("elementBytes", cell.elementBytes()),
        member("constants", column.field().enumConstants().stream().map(Escapes::json).toList()),
        member("defaults", Defaults.of(column, "null", value -> literal(column.dtype(), value))),
        member("serializable", column.serializable()),
        member("metadata", block("{", metadata, "}")));
  }

  /** Many parsers read each number as a double, which would round an INT64. */
  private static String literal(DType dtype, String value) {
    return dtype == DType.ENUM || dtype == DType.INT64 || Defaults.isNonFinite(value)
        ? json(value)
        : value;
  }

  /** The value is JSON already, or prints as JSON, as a list of numbers does. */
  private static String member(String key, Object value) {
    return json(key) + ": " + value;
  }

  private static String object(String... members) {
    return block("{", List.of(members), "}");
  }

  private static String block(String open, List<String> items, String close) {
    return items.isEmpty()
        ? open + close
        : open + "\n" + String.join(",\n", items).indent(2) + close;
  }
}
