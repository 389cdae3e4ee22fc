package dev.lanes.demo.view;

import dev.lanes.demo.play.Pausable;
import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.Box;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The window and its loop. Ticks, input and drawing all run on Swing's thread, so none locks. */
public final class GameWindow {
  private static final int POLL_MILLIS = 4;

  private final Session session;
  private final JFrame frame = new JFrame("Lanes");
  private final Timestep timestep = new Timestep(System::nanoTime);
  private final Timer timer = new Timer(POLL_MILLIS, event -> step());

  private GameWindow(Session session) {
    this.session = session;
  }

  /** Returns whether there is a display that answers, and this JVM has the libraries to use it. */
  public static boolean canOpen() {
    try {
      return GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (HeadlessException | AWTError | LinkageError noDisplay) {
      return false;
    }
  }

  /** Plays until the session is over or the player closes the window. */
  public static void play(Session session) {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    SwingUtilities.invokeLater(
        () -> {
          // Swing would log a failure and carry on, leaving the caller to wait for ever.
          Thread.currentThread()
              .setUncaughtExceptionHandler(
                  (thread, failure) -> {
                    if (!session.survives(failure)) {
                      closed.completeExceptionally(failure);
                    }
                  });
          new GameWindow(session).open(closed);
        });
    closed.join();
  }

  private void open(CompletableFuture<Void> closed) {
    frame.getContentPane().setBackground(new Color(Palette.FRAME));
    frame.add(new ArenaPanel(session), BorderLayout.CENTER);
    frame.add(Box.createVerticalStrut(Hud.BAR_HEIGHT), BorderLayout.SOUTH);
    frame.setGlassPane(new Hud(session));
    frame.getGlassPane().setVisible(true);
    frame.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent key) {
            press(key.getKeyCode());
          }

          @Override
          public void keyReleased(KeyEvent key) {
            if (key.getKeyCode() == KeyEvent.VK_R) {
              session.setRewinding(false);
            }
          }
        });
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowDeactivated(WindowEvent event) {
            session.setRewinding(false); // The key's release will go to another window.
          }

          @Override
          public void windowClosed(WindowEvent event) {
            timer.stop();
            closed.complete(null);
          }
        });
    frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
    frame.setMinimumSize(Hud.SMALLEST_WINDOW);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    timer.start();
  }

  private void step() {
    int ticks = timestep.advance(session::tick);
    if (session.isOver()) {
      frame.dispose();
    } else if (ticks > 0) {
      frame.repaint();
      frame.getToolkit().sync(); // X11 would otherwise show frames in bursts.
    }
  }

  private void press(int key) {
    if (key == KeyEvent.VK_F5) {
      session.save();
    } else if (key == KeyEvent.VK_F6) {
      session.load();
    } else if (key == KeyEvent.VK_R) {
      session.setRewinding(true);
    } else if (key == KeyEvent.VK_P && session.game() instanceof Pausable game) {
      game.togglePause();
    }
  }
}
