package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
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

  private static final long SMALLEST = 64 << 10;

  /** How many times in a row a buffer may be mostly empty before it shrinks. */
  private static final int PATIENCE = 60;

  private final Gpu gpu;
  private final int usage;
  private final Access access;
  private long handle;
  private long allocation;
  private long address;
  private long capacity;
  private int timesMostlyEmpty;

  public DeviceBuffer(Gpu gpu, int usage, Access access) {
    this.gpu = gpu;
    this.usage = usage;
    this.access = access;
  }

  public long handle() {
    return handle;
  }

  public long capacity() {
    return capacity;
  }

  /** Makes room for the bytes. Returns whether that replaced the buffer, losing its content. */
  public boolean fit(long bytes) {
    long needed = Math.max(bytes, SMALLEST);
    timesMostlyEmpty = needed < capacity / 4 ? timesMostlyEmpty + 1 : 0;
    if (needed <= capacity && timesMostlyEmpty < PATIENCE) {
      return false;
    }
    close();
    allocate(needed + Math.min(needed / 2, 16 << 20));
    return true;
  }

  /** Returns so many ints from a byte offset, for the host to write. */
  public IntBuffer ints(long offset, int count) {
    return MemoryUtil.memIntBuffer(address + offset, count);
  }

  /** Makes the first bytes that the host has written visible to the next submission. */
  public void flush(long bytes) {
    vmaFlushAllocation(gpu.allocator(), allocation, 0, bytes);
  }

  /** Returns the first ints that the device has written. */
  public int[] read(int count) {
    vmaInvalidateAllocation(gpu.allocator(), allocation, 0, VK_WHOLE_SIZE);
    int[] values = new int[count];
    MemoryUtil.memIntBuffer(address, count).get(values);
    return values;
  }

  @Override
  public void close() {
    if (capacity > 0) {
      vmaDestroyBuffer(gpu.allocator(), handle, allocation);
      capacity = 0;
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
      capacity = bytes;
    }
  }
}
