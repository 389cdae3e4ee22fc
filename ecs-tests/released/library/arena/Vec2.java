package arena;

public record Vec2(float x, float y) {}
