package kinora.web.tests.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** A {@code TextField} at the centre of the page, with a desktop's keyboard and with a phone's. */
class TextFieldTest {
  private static final String WANTS_KEYBOARD = "document.activeElement.inputMode === 'text'";

  @Test
  void itTypesCopiesAndPastes() {
    try (var echo = new Echo().play("form")) {
      echo.page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
      echo.page.mouse().click(128, 96);
      echo.page.waitForFunction(WANTS_KEYBOARD);
      echo.page.keyboard().type("Hi there!");
      echo.page.keyboard().press("Backspace");
      echo.page.keyboard().type("é");
      echo.awaitState("field", "Hi thereé");
      echo.page.keyboard().press("Control+a");
      echo.page.keyboard().press("Control+x");
      echo.awaitState("field", "");
      echo.tab.await(
          "the cut text",
          () -> "Hi thereé".equals(echo.page.evaluate("navigator.clipboard.readText()")));
      echo.page.evaluate("navigator.clipboard.writeText('from outside')");
      echo.page.keyboard().press("Control+v");
      echo.awaitState("field", "from outside");
    }
  }

  @Test
  void aPhonesEnterStartsANewLineInAFieldOfSeveral() {
    try (var echo = new Echo(options -> options.setHasTouch(true).setIsMobile(true)).play("form")) {
      echo.page.touchscreen().tap(128, 32);
      echo.page.waitForFunction(WANTS_KEYBOARD);
      assertEquals("enter", echo.page.evaluate("document.activeElement.enterKeyHint"));
      echo.page.keyboard().insertText("one");
      echo.page.keyboard().insertText("\n");
      echo.awaitState("lines", "one/");
      echo.page.evaluate("document.execCommand('delete')");
      echo.awaitState("lines", "one");
      echo.page.keyboard().insertText("\ntwo\nthree");
      echo.page.keyboard().press("Enter");
      echo.awaitState("lines", "one/two/three/");
    }
  }

  @Test
  void aPhoneHasItsKeyboardWhileTheFieldHasTheFocus() {
    try (var echo = new Echo(options -> options.setHasTouch(true).setIsMobile(true)).play("form")) {
      assertEquals("DIV", echo.page.evaluate("document.activeElement.tagName"));
      echo.page.touchscreen().tap(128, 96);
      echo.page.waitForFunction(WANTS_KEYBOARD);
      var box = echo.page.locator("textarea").boundingBox();
      assertEquals(128, box.x + box.width / 2, 1);
      assertEquals(96, box.y + box.height / 2, 1);

      // Such a keyboard presses no keys: it composes, corrects a word, deletes and ends the line.
      echo.send("Input.imeSetComposition", "{text: teh, selectionStart: 3, selectionEnd: 3}");
      echo.page.keyboard().insertText("teh");
      echo.awaitState("field", "teh");
      echo.send(
          "Input.imeSetComposition",
          "{text: the, selectionStart: 3, selectionEnd: 3, replacementStart: 0, replacementEnd: 3}");
      echo.page.keyboard().insertText("the 👍🏽");
      echo.awaitState("field", "the 👍🏽");
      echo.page.evaluate("document.execCommand('delete')");
      echo.awaitState("field", "the ");
      echo.page.keyboard().insertText("\n");
      assertEquals("the ", echo.tab.awaitLine("submitted "));
      echo.page.waitForFunction("document.activeElement.tagName === 'DIV'");
    }
  }
}
