package kinora.tools.mobile;

import java.io.IOException;

/** The project for one system. */
interface PhoneProject {
  /** Returns Capacitor's name for the system, which is also the name of the project's folder. */
  String platform();

  /** Turns a project that Capacitor has just made, with the game's id, into the game's. */
  void customize(ProjectFiles files) throws IOException;

  /** Returns whether a project that the author may have edited has the game's version. */
  boolean hasVersion(ProjectFiles files) throws IOException;

  /** Returns whether it has the game's id. */
  boolean hasId(ProjectFiles files) throws IOException;
}
