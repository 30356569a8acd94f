package kinora.engine.loop.internal.desktop.crash;

import java.awt.BorderLayout;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Font;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.WindowConstants;

/** The window that tells a player of a crash. Closing it exits the JVM. */
final class CrashWindow {
  private static final int WIDTH = 520;
  private static final int MOST_REASON_HEIGHT = 160;
  private static final int GAP = 12;

  private CrashWindow() {}

  /**
   * Shows it, or throws if there is no display.
   *
   * @param log the log's path, or nothing if none was written
   */
  static void open(String game, String reason, String note, String log) {
    CompletableFuture.runAsync(() -> show(game, reason, note, log), EventQueue::invokeLater).join();
  }

  private static void show(String game, String reason, String note, String log) {
    try {
      UIManager.setLookAndFeel(UIManager.getSystemLookAndFeelClassName());
    } catch (ReflectiveOperationException | UnsupportedLookAndFeelException e) {
      // Swing's own will do.
    }
    var content = new JPanel(new BorderLayout(0, GAP));
    content.add(text(game + " has stopped because of an error.", Font.BOLD), BorderLayout.NORTH);
    content.add(scrolled(text(reason, Font.PLAIN)), BorderLayout.CENTER);
    content.add(text(note, Font.PLAIN), BorderLayout.SOUTH);

    var close = new JButton("Close");
    close.addActionListener(event -> System.exit(0));
    List<JButton> buttons = new ArrayList<>(List.of(close));
    if (!log.isEmpty()
        && Desktop.isDesktopSupported()
        && Desktop.getDesktop().isSupported(Desktop.Action.OPEN)) {
      buttons.add(0, folderButton(new File(log).getParentFile()));
    }
    var pane = new JOptionPane(content, JOptionPane.ERROR_MESSAGE);
    pane.setOptions(buttons.toArray());
    pane.addPropertyChangeListener(JOptionPane.VALUE_PROPERTY, escape -> System.exit(0));

    var frame = new JFrame(game + " has stopped");
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    frame.setContentPane(pane);
    frame.getRootPane().setDefaultButton(close);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setAlwaysOnTop(true); // A system may not let a new process come to the front.
    frame.setVisible(true);
    close.requestFocusInWindow();
  }

  /** A text area, unlike a label, reads no HTML. A logical font has every script of the system. */
  private static JTextArea text(String words, int style) {
    var area = new JTextArea(words);
    area.setFont(new Font(Font.DIALOG, style, 13));
    area.setEditable(false);
    area.setOpaque(false);
    area.setBorder(null);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setSize(WIDTH, Short.MAX_VALUE); // Its preferred height follows from this width.
    return area;
  }

  private static JComponent scrolled(JTextArea area) {
    if (area.getPreferredSize().height <= MOST_REASON_HEIGHT) {
      return area;
    }
    var scroller = new JScrollPane(area);
    scroller.setPreferredSize(new Dimension(WIDTH, MOST_REASON_HEIGHT));
    return scroller;
  }

  private static JButton folderButton(File folder) {
    var button = new JButton("Open folder");
    button.addActionListener(
        event -> {
          try {
            Desktop.getDesktop().open(folder);
          } catch (IOException | IllegalArgumentException e) {
            button.setEnabled(false);
          }
        });
    return button;
  }
}
