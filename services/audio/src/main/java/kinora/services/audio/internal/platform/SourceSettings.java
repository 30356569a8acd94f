package kinora.services.audio.internal.platform;

import org.jspecify.annotations.Nullable;

/**
 * How a source is to sound. Its pan and its filter also apply to what it sends to a reverb.
 *
 * @param lowPass the cutoff in hertz, or infinity for no filter
 * @param send the gain into the reverb, which {@code gain} does not scale
 */
public record SourceSettings(
    double gain,
    double pitch,
    double pan,
    boolean paused,
    double lowPass,
    @Nullable DeviceReverb reverb,
    double send) {}
