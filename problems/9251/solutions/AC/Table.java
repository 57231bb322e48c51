import java.io.*;

public class Table {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        char[] a = in.readLine().toCharArray(), b = in.readLine().toCharArray();
        int[][] best = new int[a.length + 1][b.length + 1];
        for (int i = 0; i < a.length; i++)
            for (int j = 0; j < b.length; j++)
                best[i + 1][j + 1] =
                    a[i] == b[j] ? best[i][j] + 1 : Math.max(best[i][j + 1], best[i + 1][j]);
        System.out.println(best[a.length][b.length]);
    }
}
