package io.flipbatch.spark;

import io.flipbatch.batch.rows.ResultColumn;
import io.flipbatch.batch.rows.RowWriter;
import io.flipbatch.text.Span;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Builds Spark rows from results. A column of the schema for which a result has no value stays null. */
final class SparkRows implements RowWriter {
    private final StructType schema;
    private final UnaryOperator<String> escape;
    private @Nullable Object[] values;
    private int column;

    /**
     * Creates a writer that applies {@code escape} to users' text, for example so that it cannot become a formula in
     * CSV.
     */
    SparkRows(StructType schema, UnaryOperator<String> escape) {
        this.schema = schema;
        this.escape = escape;
        values = new Object[schema.length()];
    }

    /** Returns the Spark type of a result column. */
    static DataType type(ResultColumn column) {
        return switch (column) {
            case LINE, EXPECTED -> DataTypes.LongType;
            case ANSWER, EXTRA, LEFT -> DataTypes.IntegerType;
            default -> DataTypes.StringType;
        };
    }

    @Override
    public void column(String name) {
        column = schema.fieldIndex(name);
    }

    @Override
    public void empty() {
        values[column] = null;
    }

    @Override
    public void number(long value) {
        values[column] =
                schema.fields()[column].dataType().equals(DataTypes.LongType) ? (Object) value : (Object) (int) value;
    }

    @Override
    public void word(Span word) {
        values[column] = word.toString();
    }

    @Override
    public void text(Span text) {
        values[column] = text.isEmpty() ? null : escape.apply(text.toString());
    }

    @Override
    public void endRow() {
        // Nothing is done here, because the caller may add more columns before it calls take().
    }

    /** Returns the values of the current row, and starts a new empty row. */
    @Nullable
    Object[] take() {
        @Nullable Object[] row = values;
        values = new Object[row.length];
        return row;
    }
}
