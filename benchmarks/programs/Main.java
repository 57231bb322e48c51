import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine()), m = Integer.parseInt(in.readLine());
        List<List<int[]>> graph = new ArrayList<>();
        for (int i = 0; i <= n; i++) graph.add(new ArrayList<>());
        while (m-- > 0) {
            StringTokenizer bus = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(bus.nextToken());
            graph.get(u).add(new int[] {Integer.parseInt(bus.nextToken()), Integer.parseInt(bus.nextToken())});
        }
        StringTokenizer trip = new StringTokenizer(in.readLine());
        int start = Integer.parseInt(trip.nextToken()), goal = Integer.parseInt(trip.nextToken());
        int[] best = new int[n + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        heap.add(new int[] {start, best[start] = 0});
        while (!heap.isEmpty()) {
            int[] now = heap.poll();
            if (now[1] > best[now[0]]) continue;
            for (int[] bus : graph.get(now[0])) {
                if (now[1] + bus[1] < best[bus[0]]) heap.add(new int[] {bus[0], best[bus[0]] = now[1] + bus[1]});
            }
        }
        System.out.println(best[goal]);
    }
}
