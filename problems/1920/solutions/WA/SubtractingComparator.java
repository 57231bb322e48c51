// Compares by subtracting, which overflows for numbers that are far apart.
import java.util.*;

public class SubtractingComparator {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Set<Integer> numbers = new TreeSet<>((a, b) -> a - b);
        for (int n = in.nextInt(); n > 0; n--) numbers.add(in.nextInt());
        StringBuilder out = new StringBuilder();
        for (int m = in.nextInt(); m > 0; m--)
            out.append(numbers.contains(in.nextInt()) ? "1\n" : "0\n");
        System.out.print(out);
    }
}
