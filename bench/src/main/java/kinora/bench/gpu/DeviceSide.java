package kinora.bench.gpu;

import kinora.bench.draw.Side;

/** A side whose {@link #draw} only hands a frame to a device. */
public interface DeviceSide extends Side {
  /** Waits for the device by reading the frame back, the one way that both engines offer. */
  void finish();
}
