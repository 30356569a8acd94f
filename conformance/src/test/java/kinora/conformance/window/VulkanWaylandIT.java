package kinora.conformance.window;

class VulkanWaylandIT extends WaylandSuite {
  VulkanWaylandIT() {
    super("vulkan");
  }
}
