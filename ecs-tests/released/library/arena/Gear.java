package arena;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;

/** Has each dtype that is narrower than its Java type, since each has its own check. */
@Component
public record Gear(
    @Field(dtype = DType.INT8) int tilt,
    @Field(dtype = DType.UINT8) int ammo,
    @Field(dtype = DType.INT16) int heat,
    @Field(dtype = DType.UINT16) int fuel,
    @Field(dtype = DType.INT32) long debt,
    @Field(dtype = DType.UINT32) long serial,
    @Field(dtype = DType.FLOAT32) double wear,
    @Field(serializable = false, defaultValue = "7") short cache) {}
