import dev.lanes.ecs.annotations.ForEach

@ForEach
fun burn(fuel: FuelRef) {
    fuel.setLitres(fuel.litres() - 1)
}
