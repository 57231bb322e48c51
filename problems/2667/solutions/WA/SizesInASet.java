// Sorts the sizes with a TreeSet, which drops the repeated ones.
import java.util.*;

public class SizesInASet {
    static char[][] land;

    static int flood(int r, int c) {
        if (r < 0 || c < 0 || r >= land.length || c >= land.length || land[r][c] == '0') return 0;
        land[r][c] = '0';
        return 1 + flood(r + 1, c) + flood(r - 1, c) + flood(r, c + 1) + flood(r, c - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        land = new char[n][];
        for (int r = 0; r < n; r++) land[r] = in.next().toCharArray();
        Set<Integer> sizes = new TreeSet<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (land[r][c] == '1') sizes.add(flood(r, c));
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }
}
