package io.flipbatch.spark;

import io.flipbatch.batch.rows.ResultColumn;
import io.flipbatch.batch.rows.RowWriter;
import io.flipbatch.text.Span;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Writes result rows as Spark's rows. A column of the schema that a result does not have stays null. */
final class SparkRows implements RowWriter {
    private final StructType schema;
    private final UnaryOperator<String> guard;
    private @Nullable Object[] values;
    private int column;

    /** Users' text goes through {@code guard}. */
    SparkRows(StructType schema, UnaryOperator<String> guard) {
        this.schema = schema;
        this.guard = guard;
        values = new Object[schema.length()];
    }

    /** The type of one of our own columns. */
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
        values[column] = text.isEmpty() ? null : guard.apply(text.toString());
    }

    @Override
    public void endRow() {
        // The caller may still add columns of its own, and then takes the row.
    }

    /** The values of the row that has been written. The next starts empty. */
    @Nullable
    Object[] take() {
        @Nullable Object[] row = values;
        values = new Object[row.length];
        return row;
    }
}
