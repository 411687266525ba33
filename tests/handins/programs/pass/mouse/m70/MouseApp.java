import java.util.Scanner;

public class MouseApp {
    static void play(int n, int m) {
        Maze maze = new Maze(n, m);
        System.out.println();
        maze.print();
        if (maze.escape(0, 0)) {
            System.out.println("Route to the exit:");
            maze.print();
        } else System.out.println("Sorry, no route to the exit.");
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Number of rows: ");
        int n = sc.nextInt();
        System.out.print("Number of columns: ");
        int m = sc.nextInt();
        play(n, m);
        while (true) {
            System.out.println("\n1) New maze\n2) Help\n0) Quit");
            switch (sc.nextInt()) {
                case 1 -> play(n, m);
                case 2 -> System.out.println("0 = open, 1 = blocked, x = path found");
                case 0 -> { return; }
                default -> System.out.println("Not an option");
            }
        }
    }
}
