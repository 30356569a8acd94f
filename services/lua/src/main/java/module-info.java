import org.jspecify.annotations.NullMarked;

/**
 * Sandboxed Lua 5.2 scripts, and the interpreter that runs them.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.lua {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;

  exports kinora.services.lua;

  provides kinora.engine.api.backend.Service with
      kinora.services.lua.internal.scripts.Scripts;
}
