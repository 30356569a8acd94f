package kinora.engine.loop.internal.desktop.crash;

import java.awt.BorderLayout;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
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

/**
 * The window that tells a player of a crash. Closing it exits the JVM.
 *
 * @param icon the path of the game's icon, or nothing
 * @param folder the folder of the log, or nothing if none was written
 */
record CrashWindow(String game, String icon, String reason, String note, String folder) {
  private static final int WIDTH = 520;
  private static final int MOST_REASON_HEIGHT = 160;
  private static final int GAP = 12;

  /** Shows it, or throws if there is no display. */
  void open() {
    CompletableFuture.runAsync(this::show, EventQueue::invokeLater).join();
  }

  private void show() {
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
    if (!folder.isEmpty()
        && Desktop.isDesktopSupported()
        && Desktop.getDesktop().isSupported(Desktop.Action.OPEN)) {
      buttons.add(0, folderButton());
    }
    var pane = new JOptionPane(content, JOptionPane.ERROR_MESSAGE);
    pane.setOptions(buttons.toArray());
    pane.addPropertyChangeListener(JOptionPane.VALUE_PROPERTY, escape -> System.exit(0));

    var frame = new JFrame(game + " has stopped");
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    if (!icon.isEmpty()) {
      frame.setIconImage(frame.getToolkit().getImage(icon));
    }
    frame.setContentPane(pane);
    frame.getRootPane().setDefaultButton(close);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setAlwaysOnTop(true); // A system may not let a new process come to the front.
    frame.setVisible(true);
    close.requestFocusInWindow();
  }

  /** A text area, unlike a label, reads no HTML. */
  private static JTextArea text(String words, int style) {
    var area = new JTextArea(words);
    area.setFont(fontFor(words).deriveFont(style, 13f));
    area.setEditable(false);
    area.setOpaque(false);
    area.setBorder(null);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setSize(WIDTH, Short.MAX_VALUE); // Its preferred height follows from this width.
    return area;
  }

  /** Java's own font falls back on only some of the system's, so a name in CJK may need another. */
  private static Font fontFor(String words) {
    String visible = words.replaceAll("\\s", "");
    var usual = new Font(Font.DIALOG, Font.PLAIN, 1);
    if (usual.canDisplayUpTo(visible) < 0) {
      return usual;
    }
    return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
        .filter(font -> font.canDisplayUpTo(visible) < 0)
        .findFirst()
        .orElse(usual);
  }

  private static JComponent scrolled(JTextArea area) {
    if (area.getPreferredSize().height <= MOST_REASON_HEIGHT) {
      return area;
    }
    var scroller = new JScrollPane(area);
    scroller.setPreferredSize(new Dimension(WIDTH, MOST_REASON_HEIGHT));
    return scroller;
  }

  private JButton folderButton() {
    var button = new JButton("Open folder");
    button.addActionListener(
        event -> {
          try {
            Desktop.getDesktop().open(new File(folder));
          } catch (IOException | IllegalArgumentException e) {
            button.setEnabled(false);
          }
        });
    return button;
  }
}
