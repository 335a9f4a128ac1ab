package io.flipbatch.report.audit;

import io.flipbatch.testset.judge.Unused;
import io.flipbatch.text.Visible;
import java.util.List;
import java.util.function.UnaryOperator;

/** Tells a setter which tests the judge will not see, and what to change. */
public final class UnusedText {
    private UnusedText() {}

    /** Nothing, if the judge sees every test. */
    public static String of(List<Unused> all, UnaryOperator<String> shown) {
        StringBuilder text = new StringBuilder();
        for (Unused unused : all) {

            text.append(headline(unused, shown)).append('\n');
            unused.remedy()
                    .forEach(
                            line -> text.append("  ").append(Visible.text(line)).append('\n'));
        }
        return text.toString();
    }

    public static String headline(Unused unused, UnaryOperator<String> shown) {
        String manifest = Visible.text(shown.apply(unused.manifest()));
        return unused.inputs().isEmpty()
                ? manifest + " cannot be read, so the judge may not see every test."
                : "Going by " + manifest + ", the judge will not see " + AuditPage.firstOf(unused.inputs()) + ".";
    }
}
