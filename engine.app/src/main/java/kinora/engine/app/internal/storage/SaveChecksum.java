package kinora.engine.app.internal.storage;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.core.hash.Digest;
import kinora.engine.core.hash.StateHasher;
import org.jspecify.annotations.Nullable;

/** Hashes what a save says, whatever the order of its keys and the spelling of its numbers. */
final class SaveChecksum {
  private SaveChecksum() {}

  static String of(long format, long version, @Nullable Object data) {
    return Digest.of(hasher -> hash(data, hasher.i64(format).i64(version))).hex();
  }

  private static void hash(@Nullable Object value, StateHasher hasher) {
    if (value instanceof Map<?, ?> fields) {
      hasher.u8('{').u32(fields.size());
      new TreeMap<>(fields)
          .forEach((name, field) -> hash(field, hasher.string(String.valueOf(name))));
    } else if (value instanceof List<?> items) {
      hasher.u8('[').u32(items.size());
      items.forEach(item -> hash(item, hasher));
    } else if (value instanceof Number number) {
      hashNumber(number, hasher);
    } else {
      hasher.u8(value instanceof String ? '"' : '?').string(String.valueOf(value));
    }
  }

  /** Every digit counts of what could be a long, and only the nearest double of anything else. */
  private static void hashNumber(Number number, StateHasher hasher) {
    double near = number.doubleValue();
    if (near != Math.rint(near) || Math.abs(near) > 0x1p63) {
      hasher.u8('.').f64(near);
    } else if (Math.abs(near) < 0x1p53) {
      hasher.u8('0').i64((long) near);
    } else {
      hasher.u8('0').i64(new BigDecimal(number.toString()).longValue());
    }
  }
}
