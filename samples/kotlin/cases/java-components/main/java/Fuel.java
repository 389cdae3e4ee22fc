import dev.lanes.ecs.annotations.Component;

@Component
public record Fuel(int litres) {}
