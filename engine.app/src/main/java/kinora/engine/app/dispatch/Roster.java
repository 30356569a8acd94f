package kinora.engine.app.dispatch;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.ecs.entity.Registration;
import org.jspecify.annotations.Nullable;

/**
 * Members in the order of joining, who may join and leave while the others are visited. Joining and
 * leaving take constant time.
 */
public final class Roster<T> {
  private final Set<Seat> seats = new LinkedHashSet<>();
  private @Nullable List<T> members;

  private final class Seat implements Registration {
    final T member;

    Seat(T member) {
      this.member = member;
    }

    @Override
    public void remove() {
      if (seats.remove(this)) {
        members = null;
      }
    }
  }

  public Registration add(T member) {
    var seat = new Seat(member);
    seats.add(seat);
    members = null;
    return seat;
  }

  /** Returns the members, in a list that later changes leave alone. */
  public List<T> members() {
    if (members == null) {
      members = seats.stream().map(seat -> seat.member).toList();
    }
    return members;
  }
}
