public class Moor {
    private boolean[][] land;
    private int rows, columns;

    public Moor(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        land = new boolean[rows][columns];
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < columns; j++)
                land[i][j] = Math.random() < 0.55;
    }

    private boolean searchPath(int i, int j) {
        if (i < 0 || i >= rows || !land[i][j])
            return false;
        if (j == columns - 1)
            return true;
        return searchPath(i - 1, j + 1) || searchPath(i, j + 1) || searchPath(i + 1, j + 1);
    }

    public boolean traverse() {
        for (int i = 0; i < rows; i++)
            if (searchPath(i, 0))
                return true;
        return false;
    }

    public String toString() {
        String s = "";
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++)
                s += land[i][j] ? "*" : "o";
            s += "\n";
        }
        return s;
    }

    public static void main(String[] args) {
        Moor m = new Moor(10, 10);
        System.out.println(m);
        if (m.traverse())
            System.out.println("The moor can be traversed");
        else
            System.out.println("The moor cannot be traversed");
    }
}
