package kinora.web.jdk.concurrent;

import kinora.web.link.Replaces;

/** A page has one thread, so a lock is always to be had. */
@Replaces("java.util.concurrent.locks.ReentrantLock")
class PageLock {
  private int holds;

  public void lock() {
    holds++;
  }

  public boolean tryLock() {
    lock();
    return true;
  }

  public void unlock() {
    if (holds == 0) {
      throw new IllegalMonitorStateException();
    }
    holds--;
  }
}
