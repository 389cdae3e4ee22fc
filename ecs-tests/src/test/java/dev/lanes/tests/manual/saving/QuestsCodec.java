package dev.lanes.tests.manual.saving;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.lanes.ecs.save.jackson.ObjectMapperCodec;
import java.util.List;

final class QuestsCodec extends ObjectMapperCodec<List<Quest>> {
  QuestsCodec() {
    super(new TypeReference<>() {});
  }
}
