package io.flipbatch.problem;

import static io.flipbatch.problem.format.Placeholder.ANSWER;
import static io.flipbatch.problem.format.Placeholder.CASE;
import static io.flipbatch.problem.format.Placeholder.NAME;

import io.flipbatch.problem.format.Format;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Template;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a problem wants printed for a case.
 *
 * @param output the lines of an answer
 * @param impossible the lines where there is no solution
 * @param mostMoves a larger minimum counts as no solution
 * @param leastPresses whether only the least of the shortest press grids is right, and not any of them
 */
public record AnswerFormat(
        List<Template> output, List<Template> impossible, OptionalInt mostMoves, boolean leastPresses) {
    public boolean hasPresses() {
        return Template.anyHas(output, Placeholder.PRESS_GRID) || Template.anyHas(output, Placeholder.PRESS_LIST);
    }

    /** The largest minimum that is an answer. */
    public int limit() {
        return mostMoves.orElse(Integer.MAX_VALUE);
    }

    /** The answer of a case with this minimum. */
    public int answer(int minimum) {
        return minimum > limit() ? -1 : minimum;
    }

    /** Writes the lines of a case's answer. */
    void write(Case one, Format format, StringBuilder text) {
        int columns = one.size().columns();
        for (Template line : one.isSolvable() ? output : impossible) {
            if (line.alone() == Placeholder.PRESS_LIST) {
                for (int cell = 0; cell < one.presses().length(); cell++) {
                    String press = (cell / columns + 1) + " " + (cell % columns + 1) + "\n";
                    text.append(press.repeat(one.presses().charAt(cell) - '0'));
                }
            } else {
                boolean grid = line.alone() == Placeholder.PRESS_GRID;
                text.append(grid ? format.rows(one.presses(), one.size()) : fill(line, one))
                        .append('\n');
            }
        }
    }

    /** A line or word that holds no presses, as it is for this case. */
    static String fill(Template template, Case one) {
        return template.fill(placeholder -> switch (placeholder) {
            case NAME -> one.name();
            case CASE -> Integer.toString(one.number());
            case ANSWER -> Integer.toString(one.answer());
            default -> Integer.toString(Format.side(placeholder, one.size()));
        });
    }
}
