import * as camp from "./lists_test_camp.js";

function expectBadIndex(call: () => unknown): void {
  try {
    call();
  } catch (error) {
    if (error instanceof camp.StateError && error.kind === "BadIndex") {
      return;
    }
  }
  throw new Error(`Not refused: ${String(call)}`);
}

export function edit(): DataView {
  const state = camp.createState();
  const hero = camp.spawn(state);
  camp.addBag(state, hero);
  for (let count = 1; count <= 3; count++) {
    const at = camp.addBagStacks(state, hero);
    camp.setBagStacksItemsCount(state, hero, at, count);
    camp.setBagStacksItemsSpot(state, hero, at, 1, count);
  }
  expectBadIndex(() => camp.addBagStacks(state, hero));
  camp.removeBagStacks(state, hero, 0);
  const size = camp.getBagStacksSize(state, hero);
  expectBadIndex(() => camp.getBagStacksItemsCount(state, hero, size));
  expectBadIndex(() => camp.setBagStacksItemsCount(state, hero, size, 1));
  expectBadIndex(() => camp.removeBagStacks(state, hero, size));

  camp.setQueueWaitingItems(state, camp.addQueueWaiting(state), hero);
  camp.setQueueWaitingItems(state, camp.addQueueWaiting(state), hero);
  camp.clearQueueWaiting(state);
  camp.setQueueWaitingItems(state, camp.addQueueWaiting(state), hero);
  return state;
}
