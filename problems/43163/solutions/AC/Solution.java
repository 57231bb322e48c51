import java.util.*;

class Solution {
    public int solution(String begin, String target, String[] words) {
        Map<String, Integer> steps = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        steps.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String now = queue.poll();
            for (String word : words) {
                int different = 0;
                for (int i = 0; i < word.length(); i++) {
                    if (word.charAt(i) != now.charAt(i)) different++;
                }
                if (different == 1 && !steps.containsKey(word)) {
                    steps.put(word, steps.get(now) + 1);
                    queue.add(word);
                }
            }
        }
        return steps.getOrDefault(target, 0);
    }
}
