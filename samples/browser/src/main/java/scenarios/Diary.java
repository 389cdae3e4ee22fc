package scenarios;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import java.util.Map;

@Component
@SuppressWarnings("ArrayRecordComponent") // a shaped field is an array
record Diary(String owner, Map<String, Integer> tally, @Field(shape = 2) byte[] seal) {}
