package io.flipbatch.problem.file;

import static io.flipbatch.problem.format.Placeholder.ANSWER;
import static io.flipbatch.problem.format.Placeholder.NAME;
import static io.flipbatch.problem.format.Placeholder.PRESS_GRID;
import static io.flipbatch.problem.format.Placeholder.PRESS_LIST;
import static io.flipbatch.problem.format.Placeholder.SOLUTIONS;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Reads the settings of a problem file that describe what a program must print for each case. */
record AnswerSettings(Settings settings, ProblemFormat format) {
    AnswerFormat read() throws Refusal {
        List<Template> output = settings.has("output") ? output() : List.of(Template.parse("{answer}"));
        OptionalInt mostMoves = settings.number("most-moves", 0, Range.OPEN);
        boolean hasTieBreak = settings.has("tie-break");
        if (hasTieBreak && !settings.text("tie-break", "least").equals("least")) {
            throw settings.refuse("tie-break", "the only tie-break is least; without one, any shortest is right");
        }
        boolean anySolution = settings.flag("any-solution");
        List<Template> impossible = settings.has("impossible")
                ? lines("impossible", "[\"IMPOSSIBLE\"]", EnumSet.of(ANSWER, SOLUTIONS))
                : output.stream().filter(line -> !line.isPresses()).toList();
        AnswerFormat answers = new AnswerFormat(output, impossible, mostMoves, hasTieBreak, anySolution);
        if (anySolution) {
            checkAnySolution(answers);
        }
        if (mostMoves.isPresent() && answers.has(SOLUTIONS)) {
            throw settings.refuse("most-moves", "{solutions} counts solutions of every length; drop this line");
        }
        return answers;
    }

    private List<Template> output() throws Refusal {
        boolean hasPresses = format.puzzle().wiring(format.puzzle().smallest()).isPresent();
        Set<Placeholder> allowed =
                hasPresses ? EnumSet.of(ANSWER, SOLUTIONS, PRESS_GRID, PRESS_LIST) : EnumSet.of(ANSWER);
        List<Template> lines = lines("output", "[\"{answer}\"]", allowed);
        // A yes/no problem needs no {answer}. It sets, for example, output = "YES" and impossible = "NO".
        boolean isYesOrNo = !lines.isEmpty() && settings.has("impossible");
        if (!isYesOrNo
                && lines.stream().noneMatch(line -> line.has(ANSWER) || line.has(SOLUTIONS) || line.isPresses())) {
            throw settings.refuse("output", "output does not show the answer; put {answer} into a line");
        }
        return lines;
    }

    private List<Template> lines(String key, String example, Set<Placeholder> allowed) throws Refusal {
        if (format.has(NAME)) {
            allowed.add(NAME);
        }
        return new TemplateLines(settings, format.bounds()).read(key, example, allowed);
    }

    /**
     * Throws if {@code any-solution} conflicts with the other settings. That setting lets a program print a solution
     * that is not the shortest, so the output must show presses that the checker can replay.
     */
    private void checkAnySolution(AnswerFormat answers) throws Refusal {
        if (!answers.hasPresses()) {
            String reason = "output shows no presses that could be checked; add {press-grid} or {press-list}";
            throw settings.refuse("any-solution", reason);
        }
        if (answers.hasTieBreak()) {
            throw settings.refuse("any-solution", "a tie-break leaves one right solution; drop one of the two");
        }
        // The checker must know how many presses to expect before it reads them.
        boolean countComesFirst =
                answers.output().stream().takeWhile(line -> !line.isPresses()).anyMatch(line -> line.has(ANSWER));
        if (!countComesFirst && (answers.has(ANSWER) || answers.has(PRESS_LIST))) {
            String reason = "with any-solution, {answer} counts the presses; put it into a line before them";
            throw settings.refuse("output", reason);
        }
    }
}
