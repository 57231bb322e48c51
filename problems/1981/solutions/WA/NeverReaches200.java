// The window's top stops at 199, so no walk may visit a 200.
import java.util.*;

public class NeverReaches200 {
    static int n;
    static int[][] map;

    static boolean dfs(int x, int y, int min, int max, boolean[][] visited) {
        if (x < 0 || y < 0 || x >= n || y >= n) return false;
        if (visited[x][y] || map[x][y] < min || map[x][y] > max) return false;
        visited[x][y] = true;
        return x + y == 2 * n - 2
                || dfs(x + 1, y, min, max, visited)
                || dfs(x, y + 1, min, max, visited)
                || dfs(x - 1, y, min, max, visited)
                || dfs(x, y - 1, min, max, visited);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        map = new int[n][n];
        for (int[] row : map) for (int i = 0; i < n; i++) row[i] = in.nextInt();
        int answer = 200;
        for (int min = 0, max = 0; max < 200; max++) {
            while (dfs(0, 0, min, max, new boolean[n][n])) answer = Math.min(answer, max - min++);
        }
        System.out.println(answer);
    }
}
