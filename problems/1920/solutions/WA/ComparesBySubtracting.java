// Compares by subtracting, which overflows for numbers that are far apart.
import java.util.*;

public class ComparesBySubtracting {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Integer[] numbers = new Integer[in.nextInt()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = in.nextInt();
        Arrays.sort(numbers);
        StringBuilder out = new StringBuilder();
        for (int m = in.nextInt(); m > 0; m--) {
            int place = Arrays.binarySearch(numbers, in.nextInt(), (a, b) -> a - b);
            out.append(place >= 0 ? "1\n" : "0\n");
        }
        System.out.print(out);
    }
}
