package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;

/**
 * What a system touches, for a schedule.
 *
 * @param runsAlone whether it may touch more, that it has not declared
 * @param guarded the parameters whose access classes are to refuse writes
 */
public record Sharing(
    boolean runsAlone, List<TypeName> reads, List<TypeName> writes, Set<String> guarded) {}
