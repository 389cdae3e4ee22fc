package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.annotations.Component;
import java.util.List;
import java.util.Map;

@Component
record Bag(List<Stack> stacks, Map<String, Integer> prices) {}
