package kinora.backend.opengl.internal.driver;

import kinora.backend.gpu.internal.driver.DriverTexture;

/** An array texture, by its name in the context. Its framebuffer is 0 unless it is drawable. */
record GlTexture(int name, int framebuffer, int width, int height, int pages)
    implements DriverTexture {}
