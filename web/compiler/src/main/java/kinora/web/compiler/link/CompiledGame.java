package kinora.web.compiler.link;

import java.util.NavigableSet;
import java.util.Set;

/**
 * A game's code.
 *
 * @param classes those that it reaches
 * @param parts the parts of the page that it uses
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record CompiledGame(byte[] wasm, Set<String> classes, NavigableSet<String> parts) {}
