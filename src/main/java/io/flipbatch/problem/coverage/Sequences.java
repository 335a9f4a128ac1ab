package io.flipbatch.problem.coverage;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Framing;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.pool.CaseFiles;
import io.flipbatch.problem.pool.Study;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The goals and mistakes of files with many cases: how many there are, and what follows what. */
record Sequences(Problem problem) {
    private static final int MANY_WITHOUT_BOUND = 1000;

    List<Goal> goals() {
        Framing framing = problem.format().framing();
        if (!framing.hasManyCases()) {
            return List.of();
        }
        Size smallest = problem.format().bounds().smallest();
        Size largest = problem.format().bounds().largest();
        int many = CaseFiles.manyCases(problem);
        int large = (CaseFiles.largestCases(problem) + 1) / 2;
        List<Goal> goals = new ArrayList<>(List.of(
                new Goal(
                        "fewest-cases",
                        "the fewest cases allowed, "
                                + Words.number(framing.cases().min())
                                + (smallest.equals(largest) ? "" : ", at the smallest size"),
                        CaseFiles.FEWEST,
                        study -> study.isLast()
                                && study.one().number() == framing.cases().min()
                                && (study.size().equals(smallest) || study.one().number() > 1)),
                atLeast("many-cases", framing.cases().max() == many ? many : Math.min(many, MANY_WITHOUT_BOUND)),
                atLeast("most-cases", many).optional(),
                new Goal(
                                "same-case-twice",
                                "a case that needs moves, and then the same again",
                                CaseFiles.TOURS,
                                study -> study.answer() > 0
                                        && study.follows(
                                                before -> before.setup().equals(study.setup())))
                        .optional()));
        goals.addAll(topRows(largest));
        if (!smallest.equals(largest)) {
            goals.add(new Goal(
                    "many-largest",
                    "as many cells in one file as " + Words.count(large, "case") + " of the largest size have",
                    CaseFiles.LARGEST,
                    study -> study.cellsSoFar() >= (long) large * largest.cells()
                            && study.size().equals(largest)
                            && study.follows(before -> before.size().equals(largest))));
            goals.add(new Goal(
                    "large-then-small",
                    "a large case that needs moves, then a small one that needs none",
                    CaseFiles.TOURS,
                    study -> study.answer() == 0
                            && study.follows(before -> before.answer() > 0 && isFarLarger(before, study.one()))));
            goals.add(new Goal(
                    "small-then-large",
                    "a small case, then a large one, and both need moves",
                    CaseFiles.TOURS,
                    study -> study.answer() > 0
                            && study.follows(before -> before.answer() > 0 && isFarLarger(study.one(), before))));
        }
        return goals;
    }

    private List<Goal> topRows(Size largest) {
        return IntStream.range(0, CaseFiles.topRows(problem))
                .mapToObj(pattern -> new Goal(
                                "top-row-" + pattern,
                                "each way to press the top row, as the only best one",
                                CaseFiles.MANY,
                                study -> study.size().equals(largest) && study.topRow() == pattern)
                        .optional())
                .toList();
    }

    private Goal atLeast(String name, int cases) {
        String description = cases == problem.format().framing().cases().max()
                ? "the most cases allowed, " + Words.number(cases)
                : "at least " + Words.count(cases, "case") + " in one file";
        return new Goal(name, description, CaseFiles.MANY, study -> study.one().number() >= cases);
    }

    private boolean isFarLarger(Case one, Case other) {
        return 2 * one.size().cells() > problem.format().bounds().largest().cells()
                && one.size().cells() > other.size().cells();
    }

    List<Mistake> mistakes() {
        Framing framing = problem.format().framing();
        if (!framing.hasManyCases()) {
            return List.of();
        }
        List<Mistake> mistakes = new ArrayList<>(List.of(
                later("first-case-only", "answers only the first case", study -> true, before -> true),
                later(
                        "count-not-reset",
                        "goes on counting from the case before",
                        study -> study.answer() >= 0,
                        before -> before.answer() > 0),
                Mistake.of(
                        "best-not-reset",
                        "keeps the minimum of the case before",
                        CaseFiles.TOURS,
                        study -> study.follows(before -> before.isSolvable() && before.answer() < study.answer())),
                later(
                        "found-not-reset",
                        "remembers that the case before had a solution",
                        study -> study.answer() < 0,
                        Case::isSolvable),
                later(
                        "stops-at-impossible",
                        "stops after a case that has no solution",
                        study -> study.answer() >= 0,
                        before -> !before.isSolvable()),
                later(
                        "stops-at-zero",
                        "stops after a case that needs no move",
                        study -> study.answer() != 0,
                        before -> before.answer() == 0)));
        mistakes.add(Mistake.of(
                "cases-in-one-digit",
                "counts cases in one digit",
                CaseFiles.MANY,
                study -> study.one().number() > 9));
        mistakes.add(Mistake.of(
                "cases-in-a-byte",
                "counts cases in 8 bits",
                CaseFiles.MANY,
                study -> study.one().number() > 255));
        if (framing.hasLastLine() && problem.format().lines().get(0).alone() == Placeholder.NAME) {
            String end = framing.until().get(0);
            mistakes.add(named(
                    "ends-at-prefix", "stops at a name that starts with '" + end + "'", name -> name.startsWith(end)));
            mistakes.add(
                    named("ends-at-suffix", "stops at a name that ends in '" + end + "'", name -> name.endsWith(end)));
        }
        return mistakes;
    }

    private static Mistake later(String name, String description, Predicate<Study> here, Predicate<Case> before) {
        return Mistake.of(name, description, CaseFiles.TOURS, study -> here.test(study) && study.follows(before));
    }

    private static Mistake named(String name, String description, Predicate<String> test) {
        return Mistake.of(
                name,
                description,
                CaseFiles.MANY,
                study -> test.test(study.one().name()));
    }
}
