// The division is of integers, so it has rounded down before Math.ceil can round up.
import java.util.*;

class Solution {
    public List<Integer> solution(int[] progresses, int[] speeds) {
        List<Integer> answer = new ArrayList<>();
        int release = -1;
        for (int i = 0; i < speeds.length; i++) {
            int days = (int) Math.ceil((100 - progresses[i]) / speeds[i]);
            if (days > release) answer.add(0);
            release = Math.max(release, days);
            answer.set(answer.size() - 1, answer.get(answer.size() - 1) + 1);
        }
        return answer;
    }
}
