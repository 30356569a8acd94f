package kinora.services.lua.internal.value;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The memory that a game's scripts share. Allocations add to an estimate; when that passes the
 * limit, a {@link MemoryCensus} finds what is still in use, and the scripts that hold the most are
 * evicted until the rest fit. Nothing here asks the JVM, so it all happens alike in a replay.
 */
public final class Memory {
  /** A script, as its memory sees it. */
  public interface Holder {
    /** Returns the memory that it has apart from its values, such as its code. */
    default long fixedSize() {
      return 0;
    }

    /** Passes on each value that it keeps alive by itself. */
    default void forEachRoot(Consumer<@Nullable Object> visitor) {}

    /** Lets go of everything. */
    default void evict(String reason) {}
  }

  private record Share(Holder holder, long bytes) {}

  private final List<Holder> holders = new ArrayList<>();
  private long limit;
  private long nextCensus;
  private long estimate;
  private int lastMark;

  public Memory(long limit) {
    setLimit(limit);
  }

  public long limit() {
    return limit;
  }

  public void setLimit(long bytes) {
    limit = bytes;
    nextCensus = bytes;
  }

  /** Returns what the last census found, plus all that was allocated since. */
  public long estimate() {
    return estimate;
  }

  public void join(Holder holder) {
    holders.add(holder);
  }

  /** Takes back a script that a census may have missed while it was away. */
  public void rejoin(Holder holder) {
    holders.add(holder);
    estimate += new MemoryCensus(++lastMark).take(holder);
  }

  public void leave(Holder holder) {
    holders.remove(holder);
  }

  /** Forgets every script and all that it allocated. */
  public void clear() {
    holders.clear();
    estimate = 0;
    nextCensus = limit;
  }

  /** Adds to the estimate, and returns whether a census is due. */
  boolean add(long bytes, long held) {
    estimate += bytes;
    return estimate + held > nextCensus;
  }

  /**
   * Takes a census, and evicts scripts until the rest fit.
   *
   * @param unseen what the running script has, or is about to have, that no census can reach
   * @throws LimitReached if the running script is among them
   */
  void enforce(Holder running, long unseen) {
    List<Share> shares = new ArrayList<>();
    estimate = 0;
    for (Holder holder : holders) {
      long bytes =
          new MemoryCensus(++lastMark).take(holder) + (holder.equals(running) ? unseen : 0);
      shares.add(new Share(holder, bytes));
      estimate += bytes;
    }
    shares.sort(Comparator.comparingLong(Share::bytes).reversed());
    LimitReached stop = null;
    for (int i = 0; estimate > limit; i++) {
      Share largest = shares.get(i);
      estimate -= largest.bytes;
      String reason = reason(largest.bytes);
      largest.holder.evict(reason);
      stop = largest.holder.equals(running) ? new LimitReached(reason) : stop;
    }
    // The gap keeps scripts that are just under the limit from causing one census after another.
    nextCensus = Math.max(limit, estimate + limit / 4);
    if (stop != null) {
      throw stop;
    }
  }

  private String reason(long bytes) {
    return "stopped because it needs %s of memory, and all scripts together may keep %s; does a table grow without end?"
        .formatted(amount(bytes), amount(limit));
  }

  private static String amount(long bytes) {
    return bytes >= 10 << 20 ? (bytes >> 20) + " MiB" : (bytes >> 10) + " KiB";
  }
}
