package kinora.web.jdk.concurrent;

import java.util.concurrent.TimeUnit;
import kinora.web.link.Replaces;

/** A lock without conditions, as nothing in a page can wait for one. */
@Replaces("java.util.concurrent.locks.Lock")
interface PageLocking {
  void lock();

  void lockInterruptibly();

  boolean tryLock();

  boolean tryLock(long time, TimeUnit unit);

  void unlock();
}
