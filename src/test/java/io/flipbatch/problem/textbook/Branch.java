package io.flipbatch.problem.textbook;

/**
 * One branch of the usual method for a row of bulbs (Baekjoon 2138). The method tries pressing the first switch and not
 * pressing it. After that choice, each bulb determines whether the next switch must be pressed.
 *
 * @param pressesLast whether this branch presses the last switch
 * @param works whether the last bulb ends up right, so that the branch is a solution
 */
record Branch(int presses, boolean pressesLast, boolean works) {
    static Branch of(Given given, int first) {
        return of(given.start(), given.target(), first);
    }

    /** Runs the branch that presses the first switch {@code first} times, which is 0 or 1. */
    static Branch of(String start, String target, int first) {
        int previousPress = 0;
        int currentPress = first;
        int presses = first;
        int last = start.length() - 1;
        for (int i = 0; i < last; i++) {
            int nextPress = start.charAt(i) ^ target.charAt(i) ^ previousPress ^ currentPress;
            previousPress = currentPress;
            currentPress = nextPress;
            presses += nextPress;
        }
        return new Branch(
                presses,
                currentPress == 1,
                (start.charAt(last) ^ target.charAt(last)) == (previousPress ^ currentPress));
    }

    /** Returns the number of presses, or -1 if this branch is not a solution. */
    int answer() {
        return works ? presses : -1;
    }
}
