package dev.lanes.ecs.net;

import java.util.HashMap;
import java.util.Map;

/** What a client must know of the server's settings: the size of a packet, and each step. */
record Greeting(int packetSize, Map<NumberField, Double> steps) {
  static BitWriter write(int packetSize, Layouts layouts) {
    BitWriter out = new BitWriter();
    out.write(packetSize, 16);
    double previous = 0;
    for (Layout layout : layouts.all()) {
      for (int i = 0; i < layout.fields.length; i++) {
        if (layout.fields[i] instanceof NumberField field && field.step() != 0) {
          out.writeFlag(true);
          out.writeCount(layout.part.id());
          out.writeCount(i);
          out.writeFlag(field.step() != previous);
          if (field.step() != previous) {
            out.write(Double.doubleToLongBits(field.step()), 64);
          }
          previous = field.step();
        }
      }
    }
    out.writeFlag(false);
    return out;
  }

  static Greeting read(BitReader in, Layouts layouts) throws PacketException {
    int packetSize = (int) in.read(16);
    if (packetSize < Frame.LEAST_SIZE || packetSize > Frame.MOST_SIZE) {
      throw PacketException.malformed("it gives " + packetSize + " as the size of a packet");
    }
    Map<NumberField, Double> steps = new HashMap<>();
    double step = 0;
    while (in.readFlag()) {
      Layout layout = layouts.read(in, 0);
      WireField field = layout.fields[(int) in.readCount("a field", layout.fields.length - 1L)];
      step = in.readFlag() ? Double.longBitsToDouble(in.read(64)) : step;
      if (!(field instanceof NumberField number && number.isFloat() && isStep(step))) {
        throw PacketException.malformed("it quantises a field of " + layout.name() + " wrongly");
      }
      steps.put(number, step);
    }
    return new Greeting(packetSize, steps);
  }

  static boolean isStep(double step) {
    return step > 0 && Double.isFinite(step);
  }

  void applyTo(Layouts layouts) {
    for (Layout layout : layouts.all()) {
      for (WireField field : layout.fields) {
        if (field instanceof NumberField number) {
          number.setStep(steps.getOrDefault(number, 0.0));
        }
      }
    }
  }
}
