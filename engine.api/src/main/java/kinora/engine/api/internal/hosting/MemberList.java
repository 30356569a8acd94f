package kinora.engine.api.internal.hosting;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
import org.jspecify.annotations.Nullable;

/**
 * Members in the order of joining, who may join and leave while the others are visited. Joining and
 * leaving take constant time.
 */
public final class MemberList<T> {
  private final Set<Seat> seats = new LinkedHashSet<>();
  private @Nullable List<T> members = List.of();

  /** One member's place. */
  public final class Seat implements Registration {
    private final T member;

    private Seat(T member) {
      this.member = member;
    }

    @Override
    public void remove() {
      leave();
    }

    /** Returns whether the member had not left already. */
    public boolean leave() {
      boolean left = seats.remove(this);
      if (left) {
        members = null;
      }
      return left;
    }
  }

  public Seat add(T member) {
    var seat = new Seat(member);
    seats.add(seat);
    members = null;
    return seat;
  }

  public boolean isEmpty() {
    return seats.isEmpty();
  }

  /** Visits those who are members now, but none who leaves before its turn. */
  public void forEachRemaining(Consumer<? super T> action) {
    for (Seat seat : List.copyOf(seats)) {
      if (seats.contains(seat)) {
        action.accept(seat.member);
      }
    }
  }

  /** Returns the members, in a list that later changes leave alone. */
  public List<T> members() {
    if (members == null) {
      members = seats.stream().map(seat -> seat.member).toList();
    }
    return members;
  }
}
