import java.io.*;
import java.util.*;
import java.util.stream.*;

/** Uses what most solutions use, so that the JVM lists those classes for its start-up archive. */
public class Warmup {
    static class Node implements Comparable<Node> {
        int cost;

        @Override
        public int compareTo(Node other) {
            return Integer.compare(cost, other.cost);
        }
    }

    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new ByteArrayInputStream("3 1.5 word\n1 2\n".getBytes()));
        String line = scanner.nextInt() + " " + scanner.nextDouble() + scanner.next() + scanner.nextLine();
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int[] numbers = Arrays.stream(scanner.nextLine().split("\\s+")).mapToInt(Integer::parseInt).toArray();
        Queue<Node> nodes = new PriorityQueue<>(Comparator.comparingInt(node -> node.cost));
        for (int i = 0; i < 3; i++) nodes.add(new Node());
        List<Integer> list = IntStream.of(numbers).boxed().sorted((a, b) -> b - a).collect(Collectors.toList());
        Collections.sort(list, Collections.reverseOrder());
        Map<Integer, Deque<Integer>> map = new TreeMap<>();
        map.computeIfAbsent(1, key -> new LinkedList<>()).addAll(new ArrayDeque<>(new Stack<Integer>()));
        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write(String.format("%d %.2f %s", new StringTokenizer(line).countTokens(), 1.5, reader.readLine()));
        new PrintWriter(writer, true).println(map + " " + Arrays.stream(numbers).max().getAsInt());
    }
}
