package edu.cs2.maze;

import java.awt.Font;
import java.nio.file.*;
import javax.swing.*;

public class Main {
  private static char[][] board;
  private static boolean[][] tried;

  private static boolean solve(int r, int c, int level) {
    if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return false;
    if (board[r][c] == '*' || tried[r][c]) return false;
    tried[r][c] = true;
    System.out.println(" ".repeat(2 * level) + "[" + r + "][" + c + "]");
    if (board[r][c] == 'e') return true;
    boolean ok = solve(r + 1, c - 1, level + 1) || solve(r + 1, c + 1, level + 1)
        || solve(r - 1, c - 1, level + 1) || solve(r - 1, c + 1, level + 1);
    if (ok && level > 0) board[r][c] = '#';
    return ok;
  }

  /** Draws it like a chess board so the diagonals are easier to follow. */
  private static String draw() {
    String rule = "+---".repeat(board[0].length) + "+\n";
    StringBuilder sb = new StringBuilder(rule);
    for (char[] row : board) {
      for (char ch : row) sb.append("| ").append(ch).append(' ');
      sb.append("|\n").append(rule);
    }
    return sb.toString();
  }

  public static void main(String[] args) throws Exception {
    board = Files.lines(Path.of(args[0])).map(String::toCharArray).toArray(char[][]::new);
    tried = new boolean[board.length][board[0].length];
    boolean found = false;
    for (int r = 0; r < board.length; r++)
      for (int c = 0; c < board[r].length; c++)
        if (board[r][c] == 's') found = solve(r, c, 0);
    if (!found) {
      System.out.println("e cannot be reached from s");
      return;
    }
    System.out.print(draw());

    // extra credit: GUI
    JTextArea area = new JTextArea(draw());
    area.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 14));
    JOptionPane.showMessageDialog(null, area, "Solved", JOptionPane.PLAIN_MESSAGE);
  }
}
