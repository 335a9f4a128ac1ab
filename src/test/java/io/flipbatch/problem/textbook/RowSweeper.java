package io.flipbatch.problem.textbook;

/**
 * The usual method for a row of red, green and blue bulbs (Baekjoon 30023), for one goal colour. From left to right,
 * each bulb determines whether the next switch is pressed 0, 1 or 2 times. The colours R, G and B are 0, 1 and 2.
 *
 * @param places the number of switches that are pressed at least once
 * @param lastPresses how often the last switch is pressed
 * @param secondLast the final colour of the second-last bulb
 * @param last the final colour of the last bulb
 */
record RowSweeper(int goal, int presses, int places, int lastPresses, int secondLast, int last) {
    /** A lookup table in which {@code MOD_3[x]} is x modulo 3, for the small sums that occur in this class. */
    private static final int[] MOD_3 = {0, 1, 2, 0, 1, 2, 0, 1, 2, 0};

    static RowSweeper of(String row, int goal) {
        int n = row.length();
        int twoBack = 0;
        int oneBack = 0;
        int presses = 0;
        int places = 0;
        for (int i = 0; i < n - 2; i++) {
            int here = MOD_3[goal + 6 - colour(row, i) - twoBack - oneBack];
            twoBack = oneBack;
            oneBack = here;
            presses += here;
            places += Integer.signum(here);
        }
        int secondLast = MOD_3[colour(row, n - 2) + twoBack + oneBack];
        return new RowSweeper(goal, presses, places, oneBack, secondLast, MOD_3[colour(row, n - 1) + oneBack]);
    }

    /**
     * Returns 0, 1 or 2 for R, G or B, without a branch. Of these characters only G has bit 0 set, and only R has bit
     * 4.
     */
    static int colour(String row, int bulb) {
        char symbol = row.charAt(bulb);
        return 2 - (symbol & 1) - ((symbol >>> 3) & 2);
    }

    boolean works() {
        return secondLast == goal && last == goal;
    }

    int answer() {
        return answerIf(works());
    }

    int answerIf(boolean accepted) {
        return accepted ? presses : -1;
    }
}
