package kinora.conformance.gpu;

import static kinora.conformance.gpu.Scenes.SIZE;
import static kinora.conformance.gpu.Scenes.color;
import static kinora.conformance.gpu.Scenes.plain;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.vulkan.internal.render.VulkanDriver;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Images reach the device intact however many and large they are, and leave when dropped. */
@ParameterizedClass
@EnumSource(
    value = Drivers.class,
    names = {"VULKAN_STAGED", "OPENGL"})
class ImageMemoryTest {
  private static final int MIB = 1 << 20;

  @Parameter private Drivers driver;

  @Test
  void moreImagesThanAnAtlasHoldsAreAllDrawn() {
    try (GpuRenderer renderer = driver.open(new AtlasSize(32, 2))) {
      assertAllDrawn(renderer, 256, 11);
    }
  }

  /** 300 MiB of texels, where an atlas holds 256. */
  @Test
  @Tag("soak")
  void moreImagesThanAFullSizeAtlasHoldsAreAllDrawn() {
    try (GpuRenderer renderer = driver.open()) {
      assertAllDrawn(renderer, 75, 1024);
    }
  }

  @Test
  void anImageLargerThanAPageIsDrawnToItsLastTexel() {
    int width = 3000;
    int[] texels = IntStream.range(0, width * SIZE).map(Scenes::color).toArray();
    Image large = Image.ofArgb(width, SIZE, texels);
    try (GpuRenderer renderer = driver.open()) {
      for (int left : new int[] {0, 2020, width - SIZE}) {
        Node scene = Node.image(large, Point.at((width - SIZE) / 2.0 - left, 0));
        assertArrayEquals(
            large.region(left, 0, SIZE, SIZE).toArgb(), Scenes.draw(renderer, scene).toArgb());
      }
    }
  }

  @Test
  void aChangeToALargeMutableImageUploadsOnlyItsRegion() {
    MutableImage image = MutableImage.of(4096, 4096);
    Node scene = Node.image(Sprite.of(image), Point.ORIGIN);
    try (GpuRenderer renderer = driver.open()) {
      Scenes.submit(renderer, scene);
      for (int side : new int[] {32, 64, 256}) {
        image.fill(2048, 2048, side, side, Color.argb(color(side)));

        assertEquals(color(side), Scenes.draw(renderer, scene).argb(SIZE - 1, SIZE - 1));
        assertEquals(4L * side * side, renderer.drawer().uploadedBytes());
      }
      Scenes.submit(renderer, scene);
      assertEquals(0, renderer.drawer().uploadedBytes());
    }
  }

  @Test
  void droppedImagesLeaveMemoryFlat() {
    assertFlat(600);
  }

  @Test
  @Tag("soak")
  void tenThousandDroppedImagesLeaveMemoryFlat() {
    assertFlat(10_000);
  }

  /** Draws a growing number of the images, one texel of each, so that the atlas grows in use. */
  private static void assertAllDrawn(GpuRenderer renderer, int count, int side) {
    List<Node> dots =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    Node.image(
                        plain(side, side, color(i)).region(side - 1, side - 1, 1, 1),
                        Point.at(i % SIZE - 31.5, 31.5 - Math.floorDiv(i, SIZE))))
            .toList();
    for (int shown : new int[] {1, count / 8, count, count / 2, count}) {
      int[] pixels = Scenes.draw(renderer, Node.group(dots.subList(0, shown))).toArgb();
      for (int i = 0; i < shown; i++) {
        assertEquals(color(i), pixels[i], "image " + i + " of " + shown);
      }
    }
  }

  /** Images average 200 KiB, and every tenth is wider than a page. */
  private void assertFlat(int frames) {
    try (GpuRenderer renderer = driver.open()) {
      long heap = 0;
      long device = 0;
      for (int frame = 0; frame < frames; frame++) {
        int side = 150 + frame * 37 % 150;
        boolean wide = frame % 10 == 0;
        Image image = plain(wide ? 2100 : side, wide ? 24 : side, color(frame));
        Scenes.submit(renderer, Node.image(image, Point.ORIGIN));
        if (frame % 100 == 99) {
          assertEquals(color(frame), renderer.screenshot().argb(SIZE / 2, SIZE / 2));
        }
        if (frame <= 200) {
          heap = frame == 200 ? liveHeap() : 0;
          device = Math.max(device, held(renderer));
        } else {
          assertTrue(held(renderer) <= device, "grew at frame " + frame);
        }
      }
      long growth = liveHeap() - heap;
      System.out.printf(
          "%d dropped images on %s: device %d, heap %+d KiB%n",
          frames, driver, device, growth / 1024);
      assertTrue(growth < MIB / 2, "the heap grew by " + growth + " bytes");
    }
  }

  /** Returns the MiB that Vulkan's allocator holds, or the objects in an OpenGL context. */
  private static long held(GpuRenderer renderer) {
    return renderer.drawer().driver instanceof VulkanDriver vulkan
        ? vulkan.gpu.reservedBytes() / MIB
        : WatchedContext.LAST.get().live.size();
  }

  /** A reading is too high by a whole buffer if a thread allocates just after the collection. */
  private static long liveHeap() {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      System.gc();
      least =
          Math.min(least, Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }
    return least;
  }
}
