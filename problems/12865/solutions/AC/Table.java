import java.util.Scanner;

public class Table {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] best = new int[k + 1];
        while (n-- > 0) {
            int weight = in.nextInt(), value = in.nextInt();
            for (int room = k; room >= weight; room--)
                best[room] = Math.max(best[room], best[room - weight] + value);
        }
        System.out.println(best[k]);
    }
}
