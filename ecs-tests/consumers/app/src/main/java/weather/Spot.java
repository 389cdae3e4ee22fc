package weather;

record Spot(float x, float y) {}
