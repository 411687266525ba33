import java.util.Arrays;

public class Homework4 {
	// 1 is land, 0 is water
	static int[][] makeMoor(int n, int m) {
		int[][] a = new int[n][m];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				a[i][j] = (int) (Math.random() * 2);
		return a;
	}

	static boolean searchPath(int[][] a, int i, int j) {
		if (j == a[0].length)
			return true;
		if (i < 0 || i > a.length - 1)
			return false;
		if (a[i][j] == 0)
			return false;
		boolean ne = searchPath(a, i - 1, j + 1);
		boolean e = searchPath(a, i, j + 1);
		boolean se = searchPath(a, i + 1, j + 1);
		return ne || e || se;
	}

	public static void main(String[] args) {
		int[][] a = makeMoor(6, 8);
		for (int[] row : a)
			System.out.println(Arrays.toString(row));
		boolean result = false;
		for (int i = 0; i < a.length; i++)
			result = result || searchPath(a, i, 0);
		System.out.println("Traversable: " + result);
	}
}
