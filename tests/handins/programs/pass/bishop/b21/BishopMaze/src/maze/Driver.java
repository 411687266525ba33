package maze;

public class Driver {
    public static void main(String[] args) throws Exception {
        Maze m = new Maze(args[0]);
        if (m.solve()) {
            System.out.println("\nMaze solved!");
            m.print();
        } else {
            System.out.println("\nThis maze cannot be solved.");
        }
    }
}
