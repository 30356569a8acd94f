package kinora.conformance.window;

import kinora.conformance.process.Desktop;

/** What the parts of {@link WindowSuite} share. */
interface EchoTests {
  int BLUE = 0x0000FF;
  int RED = 0xFF0000;

  EchoWindow echo();

  Desktop desktop();
}
