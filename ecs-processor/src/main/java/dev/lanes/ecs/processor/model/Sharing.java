package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * What a system touches, for a schedule.
 *
 * @param runsAlone whether it may touch more, that it has not declared
 */
public record Sharing(boolean runsAlone, List<TypeName> reads, List<TypeName> writes) {}
