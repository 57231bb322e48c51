class Solution {
    public int[] solution(int brown, int yellow) {
        for (int rows = 1; ; rows++) {
            int columns = yellow / rows;
            if (rows * columns == yellow && 2 * (rows + columns) + 4 == brown) {
                return new int[] {columns + 2, rows + 2};
            }
        }
    }
}
