package io.flipbatch.report.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.flipbatch.text.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The layout of one bar chart or line chart in {@code report.html}. The template {@code chart.jte} draws it as an SVG
 * of {@link #WIDTH} by {@link #HEIGHT} pixels. The points are evenly spaced along the x axis, and the y axis starts at
 * zero.
 */
public record Chart(String title, String xLabel, String yLabel, Style style, Unit unit, List<Point> points) {
    public static final int WIDTH = 360;
    public static final int HEIGHT = 200;
    public static final int LEFT = 54;
    public static final int RIGHT = 350;
    public static final int TOP = 10;
    public static final int BOTTOM = 158;

    /** The number of intervals between the labels of the y axis. */
    private static final int STEPS = 4;

    private static final double WIDEST_BAR = 40;
    /** The approximate width of one character of a label, in pixels. */
    private static final double LETTER_WIDTH = 6.4;

    /** Whether the points are drawn as bars, or joined by a line. */
    public enum Style {
        BARS,
        LINE
    }

    /** What the values on the y axis measure. */
    public enum Unit {
        /** A fraction from 0 to 1. The chart shows 0.25 as 25%. */
        SHARE,
        /** A number of things, such as records. */
        COUNT
    }

    /**
     * One bar, or one point of a line.
     *
     * @param note the tooltip of the point
     * @param reference a second value that is drawn as a dash for comparison, such as the rate among random boards
     */
    public record Point(
            String label,
            double value,
            String note,
            @Nullable Double reference) {}

    /** A label on an axis, with its position in pixels. */
    public record Tick(String at, String label) {}

    /** Returns the greatest value or reference value that the chart must show. */
    private double greatest() {
        return points.stream()
                .mapToDouble(point -> Math.max(point.value, requireNonNullElse(point.reference, 0.0)))
                .reduce(0, Math::max);
    }

    /** Returns the value at the top of the y axis. It is chosen so that the labels of the axis are round numbers. */
    double top() {
        double step = greatest() / STEPS;
        if (unit == Unit.SHARE) {
            long percentStep = round(step == 0 ? 25 : 100 * step);
            return Math.min(1, STEPS * percentStep / 100.0);
        }
        BigDecimal roundStep = BigDecimal.valueOf(Math.ceil(step)).round(new MathContext(1, RoundingMode.UP));
        return STEPS * Math.max(1, roundStep.doubleValue());
    }

    /** Rounds a value up to the next number in the series 1, 2, 5, 10, 20, 50 and so on. */
    static long round(double value) {
        long power = 1;
        while (5.0 * power < value) {
            power *= 10;
        }
        if (power >= value) {
            return power;
        }
        return 2.0 * power >= value ? 2 * power : 5 * power;
    }

    /** Returns whether the chart would show nothing: every value is zero, or it is a line through a single point. */
    boolean isEmpty() {
        return greatest() == 0 || (style == Style.LINE && points.size() < 2);
    }

    public boolean hasReferences() {
        return points.stream().anyMatch(point -> point.reference != null);
    }

    public List<Tick> yTicks() {
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> top() * step / STEPS)
                .map(value -> new Tick(y(value), label(value)))
                .toList();
    }

    private String label(double value) {
        if (unit == Unit.SHARE) {
            return Math.round(100 * value) + "%";
        }
        if (value == 0 || top() < 10_000) {
            return Phrases.number(Math.round(value));
        }
        int thousands = Math.min(3, (int) Math.log10(top()) / 3);
        BigDecimal scaled = BigDecimal.valueOf(Math.round(value)).movePointLeft(3 * thousands);
        return scaled.stripTrailingZeros().toPlainString() + "kMG".charAt(thousands - 1);
    }

    /** Returns the labels of the x axis. If the labels would overlap, some are left out at regular intervals. */
    public List<Tick> xTicks() {
        int longest =
                points.stream().mapToInt(point -> point.label.length()).max().orElse(0);
        double width = LETTER_WIDTH * (2 + longest);
        int every = (int) Math.ceil(width / slot());
        return IntStream.iterate(0, i -> i < points.size(), i -> i + every)
                .filter(i -> centre(i) + width / 2 - LETTER_WIDTH <= WIDTH)
                .mapToObj(i -> new Tick(x(i), points.get(i).label))
                .toList();
    }

    private double slot() {
        return (double) (RIGHT - LEFT) / Math.max(1, points.size());
    }

    private double centre(int index) {
        return LEFT + slot() * (index + 0.5);
    }

    private double barWidth() {
        return Math.min(WIDEST_BAR, 0.8 * slot());
    }

    public String x(int index) {
        return pixels(centre(index));
    }

    public String y(double value) {
        return pixels(BOTTOM - height(value));
    }

    private double height(double value) {
        return (BOTTOM - TOP) * value / top();
    }

    /** Returns the SVG path of a bar. A value above zero gets a height of at least one pixel, so that it is visible. */
    public String bar(int index) {
        double value = points.get(index).value;
        return span(index, BOTTOM) + "v-" + pixels(value > 0 ? Math.max(1, height(value)) : 0) + "h-"
                + pixels(barWidth()) + "z";
    }

    /** Returns one SVG path that draws a horizontal dash for each reference value. */
    public String references() {
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < points.size(); i++) {
            Double reference = points.get(i).reference;
            path.append(reference == null ? "" : span(i, BOTTOM - height(reference)));
        }
        return path.toString();
    }

    private String span(int index, double y) {
        return "M" + pixels(centre(index) - barWidth() / 2) + " " + pixels(y) + "h" + pixels(barWidth());
    }

    public String line() {
        return IntStream.range(0, points.size())
                .mapToObj(i -> x(i) + "," + y(points.get(i).value))
                .collect(joining(" "));
    }

    private static String pixels(double value) {
        long tenths = Math.round(10 * value);
        return tenths / 10 + "." + tenths % 10;
    }
}
