package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;

@Component
record Blue() {}
