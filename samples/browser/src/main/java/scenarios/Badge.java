package scenarios;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Indexed;
import java.util.List;

@Component
record Badge(@Indexed long serial, Team team, @Field(maxLength = 3) List<Integer> ranks) {}
