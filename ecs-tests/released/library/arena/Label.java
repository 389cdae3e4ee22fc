package arena;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component
public record Label(String text, @Field(codec = NoteCodec.class) StringBuilder note) {}
