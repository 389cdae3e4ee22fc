package depot;

import java.util.Arrays;

/** Prints the defaults, which come from constants in another file. */
public final class Stock {
  private Stock() {}

  public static void main(String[] args) {
    int[] plates = DepotSchema.INSTANCE.component(Armour.class).defaultValue().plates();
    Size size = DepotSchema.INSTANCE.component(Crate.class).defaultValue().size();
    System.out.println(Arrays.toString(plates) + " " + size.width());
  }
}
