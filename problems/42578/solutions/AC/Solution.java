import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[][] clothes) {
        Map<String, Integer> choices = new HashMap<>();
        for (String[] item : clothes) choices.put(item[1], choices.getOrDefault(item[1], 1) + 1);
        int outfits = 1;
        for (int count : choices.values()) outfits *= count;
        return outfits - 1;
    }
}
