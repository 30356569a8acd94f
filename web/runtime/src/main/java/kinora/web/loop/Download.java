package kinora.web.loop;

import java.io.OutputStream;
import java.util.Arrays;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** A file that the page offers to the player, with all that has been written so far. */
final class Download extends OutputStream {
  private interface Offer extends JSObject {
    void append(Int8Array bytes);
  }

  private final Offer offer;

  Download(String name) {
    offer = offer(name);
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    offer.append(Int8Array.copyFromJavaArray(Arrays.copyOfRange(bytes, start, start + length)));
  }

  @JSBody(params = "name", script = "return kinora.offer(name);")
  private static native Offer offer(String name);
}
