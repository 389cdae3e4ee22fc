package dev.lanes.ecs.bulk;

/** The shortcuts over ints. Each loop is a method of its own, so that HotSpot vectorises it. */
final class IntLoops implements Shortcut.Loops {
  private static final int SIGN_BIT = Integer.SIZE - 1;

  private interface WithLane {
    void run(int[] out, int[] in, int rows);
  }

  private interface WithConstant {
    void run(int[] out, int value, int rows);
  }

  @Override
  public int precision() {
    return Integer.SIZE - 1;
  }

  @Override
  public long magnitudes(Object lane, int rows) {
    int[] values = (int[]) lane;
    int union = 0;
    for (int i = 0; i < rows; i++) {
      union |= values[i] ^ (values[i] >> SIGN_BIT);
    }
    return union;
  }

  @Override
  public long union(Object lane, int rows) {
    int[] values = (int[]) lane;
    int union = 0;
    for (int i = 0; i < rows; i++) {
      union |= values[i];
    }
    return union;
  }

  @Override
  public boolean hasZero(Object lane, int rows) {
    int[] values = (int[]) lane;
    int signs = 0;
    for (int i = 0; i < rows; i++) {
      signs |= ~(values[i] | -values[i]);
    }
    return signs < 0;
  }

  @Override
  public void apply(Shortcut operation, Object lane, Object operand, int rows) {
    withLane(operation).run((int[]) lane, (int[]) operand, rows);
  }

  @Override
  public void apply(Shortcut operation, Object lane, long constant, int rows) {
    withConstant(operation).run((int[]) lane, (int) constant, rows);
  }

  private static WithLane withLane(Shortcut operation) {
    return switch (operation) {
      case ABS, NEGATE, SIGN -> throw new IllegalArgumentException(operation + " has no operand.");
      case ADD ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] += in[i];
            }
          };
      case SUBTRACT ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] -= in[i];
            }
          };
      case MULTIPLY ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] *= in[i];
            }
          };
      case MINIMUM ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] = Math.min(out[i], in[i]);
            }
          };
      case MAXIMUM ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] = Math.max(out[i], in[i]);
            }
          };
      case REMAINDER ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] = Math.floorMod(out[i], in[i]);
            }
          };
      case AND ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] &= in[i];
            }
          };
      case OR ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] |= in[i];
            }
          };
      case XOR ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] ^= in[i];
            }
          };
      case SHIFT_LEFT ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] <<= in[i];
            }
          };
      case SHIFT_RIGHT ->
          (out, in, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] >>= in[i];
            }
          };
    };
  }

  private static WithConstant withConstant(Shortcut operation) {
    return switch (operation) {
      case ABS, NEGATE, SIGN -> alone(operation);
      case ADD ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] += value;
            }
          };
      case SUBTRACT ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] -= value;
            }
          };
      case MULTIPLY ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] *= value;
            }
          };
      case MINIMUM ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] = Math.min(out[i], value);
            }
          };
      case MAXIMUM ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] = Math.max(out[i], value);
            }
          };
      case REMAINDER ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] = Math.floorMod(out[i], value);
            }
          };
      case AND ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] &= value;
            }
          };
      case OR ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] |= value;
            }
          };
      case XOR ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] ^= value;
            }
          };
      case SHIFT_LEFT ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] <<= value;
            }
          };
      case SHIFT_RIGHT ->
          (out, value, rows) -> {
            for (int i = 0; i < rows; i++) {
              out[i] >>= value;
            }
          };
    };
  }

  private static WithConstant alone(Shortcut operation) {
    if (operation == Shortcut.SIGN) {
      return (out, unused, rows) -> {
        for (int i = 0; i < rows; i++) {
          out[i] = (out[i] >> SIGN_BIT) | (-out[i] >>> SIGN_BIT);
        }
      };
    }
    if (operation == Shortcut.ABS) {
      return (out, unused, rows) -> {
        for (int i = 0; i < rows; i++) {
          out[i] = Math.abs(out[i]);
        }
      };
    }
    return (out, unused, rows) -> {
      for (int i = 0; i < rows; i++) {
        out[i] = -out[i];
      }
    };
  }
}
