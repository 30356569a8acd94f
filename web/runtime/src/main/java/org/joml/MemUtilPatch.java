package org.joml;

import kinora.web.link.Patches;

/**
 * Has JOML copy and clear its matrices in plain Java, as it does where there is no {@code Unsafe}.
 * It is in JOML's package since the class that it patches is private to that.
 */
@Patches("org.joml.MemUtil")
public final class MemUtilPatch {
  private MemUtilPatch() {}

  public static MemUtil createInstance() {
    return new MemUtil.MemUtilNIO();
  }
}
