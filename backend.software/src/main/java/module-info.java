import org.jspecify.annotations.NullMarked;

/** A pure-Java rasterizer in an AWT window. */
@NullMarked
module kinora.backend.software {
  requires static transitive org.jspecify;
  requires java.desktop;
  requires jdk.incubator.vector;
  requires kinora.engine.api;
  requires kinora.engine.shader;

  provides kinora.engine.api.backend.Backend with
      kinora.backend.software.internal.SoftwareBackend;
}
