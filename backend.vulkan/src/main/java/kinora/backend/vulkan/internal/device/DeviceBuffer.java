package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;

import java.nio.LongBuffer;
import kinora.backend.gpu.internal.driver.BufferCapacity;
import kinora.backend.gpu.internal.driver.IntSource;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer that is replaced as the size asked of it changes. Its owner knows when it is idle. */
public final class DeviceBuffer implements AutoCloseable {
  /** Who touches the memory, which decides where it lies. */
  public enum Access {
    HOST_WRITES(
        VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
    HOST_READS(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT),
    DEVICE_ONLY(0);

    private final int flags;

    Access(int flags) {
      this.flags = flags;
    }
  }

  private final Gpu gpu;
  private final int usage;
  private final Access access;
  private final BufferCapacity capacity = new BufferCapacity();
  private long handle;
  private long allocation;
  private long address;

  public DeviceBuffer(Gpu gpu, int usage, Access access) {
    this.gpu = gpu;
    this.usage = usage;
    this.access = access;
  }

  public long handle() {
    return handle;
  }

  public long capacity() {
    return capacity.bytes();
  }

  /** Makes room for the bytes. Returns whether that replaced the buffer, losing its content. */
  public boolean fit(long bytes) {
    if (!capacity.fit(bytes)) {
      return false;
    }
    close();
    allocate(capacity.bytes());
    return true;
  }

  /** Replaces the content, for the next submission. Returns whether the buffer has a new handle. */
  public boolean write(IntSource source) {
    int count = source.size();
    long bytes = (long) Integer.BYTES * count;
    boolean replaced = fit(bytes);
    source.writeTo(MemoryUtil.memIntBuffer(address, count));
    vmaFlushAllocation(gpu.allocator(), allocation, 0, bytes);
    return replaced;
  }

  /** Copies the first ints that the device has written. */
  public void read(int[] into, int count) {
    vmaInvalidateAllocation(gpu.allocator(), allocation, 0, VK_WHOLE_SIZE);
    MemoryUtil.memIntBuffer(address, count).get(into, 0, count);
  }

  @Override
  public void close() {
    if (handle != VK_NULL_HANDLE) {
      vmaDestroyBuffer(gpu.allocator(), handle, allocation);
      handle = VK_NULL_HANDLE;
    }
  }

  private void allocate(long bytes) {
    try (MemoryStack stack = stackPush()) {
      VkBufferCreateInfo info =
          VkBufferCreateInfo.calloc(stack).sType$Default().size(bytes).usage(usage);
      VmaAllocationCreateInfo memory =
          VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO).flags(access.flags);
      LongBuffer outHandle = stack.mallocLong(1);
      PointerBuffer outAllocation = stack.mallocPointer(1);
      VmaAllocationInfo allocated = VmaAllocationInfo.calloc(stack);
      check(
          vmaCreateBuffer(gpu.allocator(), info, memory, outHandle, outAllocation, allocated),
          "allocate a buffer of " + bytes + " bytes");
      handle = outHandle.get(0);
      allocation = outAllocation.get(0);
      address = allocated.pMappedData();
    }
  }
}
