import java.util.*;

class Solution {
    public int solution(int n, int[][] edge) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i <= n; i++) graph.add(new ArrayList<>());
        for (int[] e : edge) {
            graph.get(e[0]).add(e[1]);
            graph.get(e[1]).add(e[0]);
        }
        boolean[] seen = new boolean[n + 1];
        seen[1] = true;
        List<Integer> layer = List.of(1);
        while (true) {
            List<Integer> next = new ArrayList<>();
            for (int node : layer) {
                for (int near : graph.get(node)) {
                    if (!seen[near]) next.add(near);
                    seen[near] = true;
                }
            }
            if (next.isEmpty()) return layer.size();
            layer = next;
        }
    }
}
