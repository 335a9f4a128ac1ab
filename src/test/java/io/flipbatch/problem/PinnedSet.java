package io.flipbatch.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.UUID;

/**
 * Records what {@code strengthen} generates for each shipped problem with the default seed, so that a test notices any
 * unintended change.
 *
 * @param boundaryCases the number of boundary cases in the problem's catalogue
 * @param mistakes the number of known mistakes in the problem's catalogue
 * @param hash the {@link #hash(Map)} of the generated inputs and answer keys
 */
record PinnedSet(int boundaryCases, int mistakes, String hash) {
    static PinnedSet of(Problem problem) {
        return switch (problem.name()) {
            case "2138" -> new PinnedSet(8, 68, "d2c511bc-5d4b-38a9-aaf2-36d51531b53b");
            case "30023" -> new PinnedSet(5, 100, "0e61ac42-d7da-3d59-9491-45055bf63a46");
            case "14939" -> new PinnedSet(4, 34, "b3788b7b-3c49-30ae-a32c-873e12d454cb");
            case "14927" -> new PinnedSet(6, 64, "26eb7f4f-21da-3af0-b478-cc59946257cc");
            case "13413" -> new PinnedSet(9, 46, "bd99f624-568b-390c-ae26-8565af11fda9");
            case "1080" -> new PinnedSet(9, 60, "67a0bb6f-0d7b-3133-9b39-9102a8a82823");
            case "1505" -> new PinnedSet(7, 79, "aba03d96-7f25-341e-9304-ad7c68866a71");
            case "uva-10309" -> new PinnedSet(6, 42, "26a9583e-cf4f-3fe9-b805-9697ea3e96fc");
            case "kattis-flipfive" -> new PinnedSet(6, 36, "a6d366d8-2b2c-37b6-b00a-aab91aaf1b2f");
            case "acwing-95" -> new PinnedSet(7, 41, "b657c8be-dd07-3435-b142-a668bc012d40");
            case "poj-1222" -> new PinnedSet(6, 48, "9a2a8945-72f3-33d0-b737-9e4375505b31");
            case "poj-1753" -> new PinnedSet(4, 37, "e80ecc96-8551-3b99-94b0-88051a8730c0");
            case "poj-2965" -> new PinnedSet(3, 31, "b9c4959d-b280-31ca-9353-f1a2fdc3ed85");
            case "poj-3279" -> new PinnedSet(6, 100, "0fa8bf7e-77c1-3199-b2c2-8011397161d7");
            case "poj-1681" -> new PinnedSet(10, 65, "b2629d9c-d845-32c3-b29c-10735f0fb508");
            case "poj-3185" -> new PinnedSet(4, 28, "2b670863-6c0e-3ef7-bcba-5e1cf6d415eb");
            case "poj-1830" -> new PinnedSet(15, 44, "2933d998-0f45-3b52-b055-c0c06af9a8f8");
            case "usaco-lights" -> new PinnedSet(10, 67, "0284b2cb-f86f-3680-b615-48434cacef5d");
            case "gcj-pancakes" -> new PinnedSet(18, 63, "275d5cb5-8b1d-311d-871a-2593c36c9448");
            default -> throw new AssertionError("pin the set of " + problem);
        };
    }

    /** Returns a hash of these inputs and their keys, whatever their order and the names of their files. */
    static String hash(Map<String, String> keyOfInput) {
        String all = keyOfInput.entrySet().stream()
                .map(test -> test.getKey() + "\0" + test.getValue() + "\0")
                .sorted()
                .collect(joining());
        return UUID.nameUUIDFromBytes(all.getBytes(UTF_8)).toString();
    }
}
