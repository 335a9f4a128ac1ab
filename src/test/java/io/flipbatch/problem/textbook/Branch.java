package io.flipbatch.problem.textbook;

/** One branch of the textbook method: the first switch is chosen, and each bulb then forces the next switch. */
record Branch(int presses, boolean pressesLast, boolean works) {
    static Branch of(Given one, int first) {
        return of(one.start(), one.target(), first);
    }

    static Branch of(String start, String target, int first) {
        int before = 0;
        int here = first;
        int presses = first;
        int last = start.length() - 1;
        for (int i = 0; i < last; i++) {
            int next = start.charAt(i) ^ target.charAt(i) ^ before ^ here;
            before = here;
            here = next;
            presses += next;
        }
        return new Branch(presses, here == 1, (start.charAt(last) ^ target.charAt(last)) == (before ^ here));
    }

    int answer() {
        return works ? presses : -1;
    }
}
