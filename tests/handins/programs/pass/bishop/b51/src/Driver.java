import java.io.*;

// Lab 4
public class Driver {
    public static void main(String[] args) {
        try {
            Board b = new Board(new File(args[0]));
            System.out.println("Solving " + args[0] + "...");
            if (b.solve()) {
                System.out.println("Success! The bishop's path is shown with x");
                b.display();
            } else {
                System.out.println("Failure: the bishop can't get out");
            }
            System.out.println("Squares explored: " + b.getCalls());
        } catch (FileNotFoundException e) {
            System.out.println("File not found: " + args[0]);
        }
    }
}
