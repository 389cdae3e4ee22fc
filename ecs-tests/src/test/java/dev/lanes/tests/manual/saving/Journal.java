package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import java.util.List;

@Component
record Journal(@Field(codec = QuestsCodec.class) List<Quest> quests) {}
