package kinora.engine.ecs.internal.store;

import java.lang.invoke.MethodHandles.Lookup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.api.internal.record.Records;
import org.jspecify.annotations.Nullable;

/** A world's tables by the class of their records, each made on first use. */
public final class ComponentTables {
  private static final int PLACES = 16;

  final EcsPlatform platform;
  final List<Lookup> lookups = new ArrayList<>();
  private final @Nullable ColumnPage[] lastSpawn = new ColumnPage[PLACES];
  private ComponentTable[] all = {};

  // Open addressing on the class's identity hash. Every operation on an entity starts here.
  private @Nullable ComponentTable[] byClass = new ComponentTable[64];

  ComponentTables(EcsPlatform platform) {
    this.platform = platform;
  }

  /** The tables in the order of their making. The array must not be changed. */
  public ComponentTable[] all() {
    return all;
  }

  public ComponentTable of(Class<? extends Record> type) {
    ComponentTable table = existing(type);
    return table != null ? table : make(type, defaultName(type));
  }

  /** The page for the component at a place in a spawn. Spawns come in runs of one shape. */
  ColumnPage pageAt(int place, Class<? extends Record> type, int slot) {
    ColumnPage page = lastSpawn[place & PLACES - 1];
    if (page == null || page.type != type || page.index != slot >>> ColumnPage.SHIFT) {
      page = of(type).pageFor(slot);
      lastSpawn[place & PLACES - 1] = page;
    }
    return page;
  }

  public @Nullable ComponentTable existing(Class<?> type) {
    int mask = byClass.length - 1;
    for (int i = type.hashCode() & mask; ; i = i + 1 & mask) {
      ComponentTable table = byClass[i];
      if (table == null || table.type == type) {
        return table;
      }
    }
  }

  void define(String name, Record defaults) {
    NamedResource.unreserved("component", name);
    for (ComponentTable other : all) {
      if (other.name.equals(name) && other.layout.type != defaults.getClass()) {
        throw new IllegalArgumentException(
            "The name '%s' belongs to component %s; give %s another"
                .formatted(name, other.layout.type.getName(), defaults.getClass().getName()));
      }
    }
    ComponentTable table = existing(defaults.getClass());
    if (table == null) {
      table = make(defaults.getClass(), name);
    }
    table.name = name;
    table.defaults = defaults;
  }

  Record defaultsOf(Class<? extends Record> type) {
    ComponentTable table = of(type);
    if (table.defaults == null) {
      table.defaults = table.layout.zero();
    }
    if (table.defaults == null) {
      throw new IllegalStateException(
          "Component %s has object fields and no defaults; add a value, or call define(name, defaults)"
              .formatted(table.name));
    }
    return table.defaults;
  }

  private String defaultName(Class<? extends Record> type) {
    String simple = NamedResource.unreserved("component", type.getSimpleName());
    return Arrays.stream(all).anyMatch(other -> other.name.equals(simple))
        ? type.getName()
        : simple;
  }

  private ComponentTable make(Class<? extends Record> type, String name) {
    ComponentTable table = new ComponentTable(layoutOf(type), all.length, name);
    all = Arrays.copyOf(all, all.length + 1);
    all[table.index] = table;
    if (table.index >= Long.SIZE) {
      all[table.index - Long.SIZE].nextWithHint = table;
    }
    byClass = new ComponentTable[Math.max(64, 8 * Integer.highestOneBit(all.length))];
    for (ComponentTable each : all) {
      int i = each.layout.type.hashCode() & byClass.length - 1;
      while (byClass[i] != null) {
        i = i + 1 & byClass.length - 1;
      }
      byClass[i] = each;
    }
    return table;
  }

  private ComponentLayout layoutOf(Class<? extends Record> type) {
    if (!Records.isRecord(type)) {
      throw new IllegalArgumentException(type.getName() + " is not a record; name a record class");
    }
    RecordType record = Records.open(type, lookups);
    if (record == null) {
      throw new IllegalArgumentException(
          ("Component %s is not accessible; pass MethodHandles.lookup() from %s to"
                  + " Ecs.of(...), or to Entities.allow(...)")
              .formatted(type.getName(), type.getModule()));
    }
    return new ComponentLayout(type, record, platform);
  }
}
