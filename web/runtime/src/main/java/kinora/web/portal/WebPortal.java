package kinora.web.portal;

import kinora.engine.api.Host;
import kinora.engine.app.portal.PausePolicy;
import kinora.engine.app.portal.Portal;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import kinora.web.page.Program;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * The page's portal as an app sees it, joined with the game's own. The policy stays the game's,
 * since a recording does not hold it: a portal that freezes gives the app no frame at all.
 */
@UsesPart("portal")
public final class WebPortal implements Portal {
  private final Portal own;

  public WebPortal(Portal own) {
    this.own = own;
  }

  static PortalPart part() {
    return Page.part("portal");
  }

  /** Returns the player's language as a BCP 47 tag. */
  public static String language() {
    return part().getLanguage();
  }

  /** Returns the portal's place for saves, if it has one, to be handed back to JavaScript. */
  public static @Nullable JSObject storage() {
    return part().getStorage();
  }

  /** Calls back as each pause begins. The page may then be closed with no other warning. */
  public static void onPause(Runnable listener) {
    part().onPause(() -> Program.guard(listener));
  }

  @Override
  public boolean isPaused(Host host) {
    return own.isPaused(host) || (!host.isHeadless() && part().isPaused());
  }

  @Override
  public boolean isMuted(Host host) {
    return own.isMuted(host) || (!host.isHeadless() && part().isMuted());
  }

  @Override
  public PausePolicy policy() {
    return own.policy();
  }
}
