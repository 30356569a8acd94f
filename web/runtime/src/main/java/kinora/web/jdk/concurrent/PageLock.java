package kinora.web.jdk.concurrent;

import java.util.concurrent.TimeUnit;
import kinora.web.link.Replaces;

/** A page has one thread, so a lock is always to be had. */
@Replaces("java.util.concurrent.locks.ReentrantLock")
class PageLock implements PageLocking {
  private int holds;

  PageLock() {}

  PageLock(boolean unusedFair) {}

  @Override
  public void lock() {
    holds++;
  }

  @Override
  public boolean tryLock() {
    lock();
    return true;
  }

  @Override
  public void lockInterruptibly() {
    lock();
  }

  @Override
  public boolean tryLock(long time, TimeUnit unit) {
    return tryLock();
  }

  @Override
  public void unlock() {
    if (holds == 0) {
      throw new IllegalMonitorStateException();
    }
    holds--;
  }
}
