import java.util.*;

public class Bog {
  enum Tile { LAND, WATER }

  static Tile[][] map;
  static LinkedList<String> route = new LinkedList<>();

  static boolean searchPath(int row, int col) {
    if (row < 0 || row >= map.length) return false;
    if (map[row][col] == Tile.WATER) return false;
    route.addLast("(" + row + "," + col + ")");
    if (col == map[0].length - 1) return true;
    for (int next : new int[] {row, row - 1, row + 1}) {
      if (searchPath(next, col + 1)) return true;
    }
    route.removeLast();
    return false;
  }

  public static void main(String[] args) {
    final int size = 8;
    Random r = new Random();
    map = new Tile[size][size];
    System.out.println("  0 1 2 3 4 5 6 7");
    for (int i = 0; i < size; i++) {
      System.out.print(i);
      for (int j = 0; j < size; j++) {
        map[i][j] = Tile.values()[r.nextInt(2)];
        System.out.print(map[i][j] == Tile.LAND ? " X" : " O");
      }
      System.out.println();
    }
    for (int i = 0; i < size; i++) {
      if (searchPath(i, 0)) {
        System.out.println("Made it across! Route: " + String.join(" -> ", route));
        return;
      }
    }
    System.out.println("Stuck - no way over the moor.");
  }
}
