public class MoorWalk {

    public static void main(String[] args) {
        int n = 7;
        String[][] moor = new String[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (Math.random() > 0.5) {
                    moor[i][j] = "+";
                } else {
                    moor[i][j] = "-";
                }
            }
            System.out.println(String.join(" ", moor[i]));
        }

        String answer = "NO";
        for (int i = 0; i < n; i++) {
            if (searchPath(moor, i, 0) == true) {
                answer = "YES";
            }
        }
        System.out.println("Can the moor be crossed? " + answer);
    }

    public static boolean searchPath(String[][] moor, int i, int j) {
        if (i < 0 || i >= moor.length) {
            return false; // off the map
        } else if (j == moor.length - 1) {
            return true; // other side
        } else if (moor[i][j].equals("-")) {
            return false; // water
        }
        return searchPath(moor, i - 1, j + 1) || searchPath(moor, i, j + 1)
                || searchPath(moor, i + 1, j + 1);
    }
}
