package kinora.services.audio.internal.recording;

/**
 * A sound file whose structure has been checked.
 *
 * @param samples their number in all channels together
 */
public record EncodedSound(MusicTrack track, long samples) {}
