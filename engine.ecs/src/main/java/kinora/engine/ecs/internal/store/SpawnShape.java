package kinora.engine.ecs.internal.store;

/**
 * The pages that the latest spawn wrote, by the place of each component. Spawns come in runs of one
 * shape, so most need no look-up and no check for repeats.
 */
final class SpawnShape {
  /** The bits of the tables, as in a slot's hints. */
  long hints;

  private final ComponentTables tables;
  private ColumnPage[] pages = {};
  private int count = -1;
  private int pageIndex;

  SpawnShape(ComponentTables tables) {
    this.tables = tables;
  }

  /** The page of each of a slot's components, until the next call. The array may be longer. */
  ColumnPage[] pagesFor(int slot, Record[] components) {
    if (!fits(slot, components)) {
      adopt(slot, components);
    }
    return pages;
  }

  private boolean fits(int slot, Record[] components) {
    if (components.length != count || slot >>> ColumnPage.SHIFT != pageIndex) {
      return false;
    }
    for (int i = 0; i < components.length; i++) {
      if (components[i].getClass() != pages[i].type) {
        return false;
      }
    }
    return true;
  }

  private void adopt(int slot, Record[] components) {
    count = -1;
    hints = 0;
    if (pages.length < components.length) {
      pages = new ColumnPage[components.length];
    }
    for (int i = 0; i < components.length; i++) {
      ComponentTable table = tables.of(components[i].getClass());
      for (int j = 0; (hints & 1L << table.index) != 0 && j < i; j++) {
        if (pages[j].table == table) {
          throw EntityStore.givenTwo(table);
        }
      }
      hints |= 1L << table.index;
      ColumnPage page = table.pageFor(slot);
      if (pages[i] != page) { // Spares the collector's barrier.
        pages[i] = page;
      }
    }
    count = components.length;
    pageIndex = slot >>> ColumnPage.SHIFT;
  }
}
