// A city is marked when it enters the queue, so a cheaper way that is found later is ignored.
import java.io.*;
import java.util.*;

public class VisitedOnPush {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next();
        List<List<int[]>> graph = new ArrayList<>();
        for (int i = 0; i <= n; i++) graph.add(new ArrayList<>());
        for (int i = 0; i < m; i++) graph.get(next()).add(new int[] {next(), next()});
        int start = next(), goal = next();

        boolean[] visited = new boolean[n + 1];
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        queue.add(new int[] {start, 0});
        visited[start] = true;
        while (queue.peek()[0] != goal) {
            int[] now = queue.poll();
            for (int[] bus : graph.get(now[0])) {
                if (!visited[bus[0]]) {
                    visited[bus[0]] = true;
                    queue.add(new int[] {bus[0], now[1] + bus[1]});
                }
            }
        }
        System.out.println(queue.peek()[1]);
    }
}
