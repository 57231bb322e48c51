// Moves every element for each R.
#include <stdio.h>

char program[100001];
int array[100000];

int main(void) {
    int t, end;
    scanf("%d", &t);
    while (t--) {
        scanf("%s %d [", program, &end);
        for (int i = 0; i < end; i++) scanf("%d,", &array[i]);
        scanf("]");
        int begin = 0;
        for (char *command = program; *command; command++) {
            if (*command == 'D') begin++;
            else
                for (int i = begin, j = end - 1; i < j; i++, j--) {
                    int kept = array[i];
                    array[i] = array[j], array[j] = kept;
                }
        }
        printf(begin > end ? "error" : "[");
        for (int i = begin; i < end; i++) printf(i > begin ? ",%d" : "%d", array[i]);
        puts(begin > end ? "" : "]");
    }
}
