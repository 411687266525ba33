import java.util.Random;

public class MoorDemo {
    public static void main(String[] args) {
        Moor moor = new Moor(9, 15, new Random(System.currentTimeMillis()));
        System.out.println("Moor:");
        moor.print();
        System.out.println();
        if (moor.solve()) {
            System.out.println("Traversal found:");
            moor.print();
        } else {
            System.out.println("No traversal found.");
        }
    }
}
