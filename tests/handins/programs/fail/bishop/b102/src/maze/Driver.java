package maze;

import java.io.IOException;
import java.nio.file.*;

public class Driver {
    public static void main(String[] args) {
        try {
            Board b = new Board(Files.readAllLines(Paths.get(args[0])));
            if (b.solve()) System.out.print("Path:\n" + b);
            else System.out.println("No path exists");
        } catch (IOException e) {
            System.err.println("Cannot read " + args[0]);
        }
    }
}
