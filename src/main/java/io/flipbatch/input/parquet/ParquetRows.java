package io.flipbatch.input.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.VariantLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/**
 * Assembles the columns of one Parquet row group into rows of JSON, for {@link ParquetLines}.
 *
 * <p>Parquet stores two numbers with each value, which describe its nesting. The definition level counts how many
 * optional or repeated fields on the value's path are present. The repetition level says which of the nested lists the
 * value continues.
 */
final class ParquetRows {
    /** Writes the next value of one field of the schema. */
    private interface Field {
        void write(JsonBuffer json) throws IOException;
    }

    private static final byte[] NULL = "null".getBytes(UTF_8);

    private final MessageType schema;
    private final PageReadStore pages;
    private final List<ColumnCursor> cursors = new ArrayList<>();
    private final Field row;
    private long rowsLeft;

    ParquetRows(MessageType schema, PageReadStore pages) {
        this.schema = schema;
        this.pages = pages;
        row = struct(schema, new String[0]);
        rowsLeft = pages.getRowCount();
    }

    /** Writes the next row as one line of JSON, and returns whether more rows follow. */
    boolean writeNext(JsonBuffer json) throws IOException {
        row.write(json);
        json.write('\n');
        boolean isLast = --rowsLeft <= 0;
        if (isLast && !cursors.stream().allMatch(ColumnCursor::isAtEnd)) {
            throw new IOException("a column has more values than the rows take");
        }
        return !isLast;
    }

    private Field field(Type type, String[] parent) {
        return withRepetition(type, parent, path -> content(type, path));
    }

    /**
     * Returns a writer for a field that may be optional or repeated. A missing optional field is written as null.
     *
     * @param content returns the writer for one occurrence of the field, given the field's path
     */
    private Field withRepetition(Type type, String[] parent, Function<String[], Field> content) {
        String[] path = below(parent, type);
        int from = cursors.size();
        Field once = content.apply(path);
        if (type.isRepetition(Type.Repetition.REQUIRED)) {
            return once;
        }
        List<ColumnCursor> leafColumns = List.copyOf(cursors.subList(from, cursors.size()));
        ColumnCursor levels = leafColumns.get(0);
        int defined = schema.getMaxDefinitionLevel(path);
        int repeated = schema.getMaxRepetitionLevel(path);
        if (type.isRepetition(Type.Repetition.OPTIONAL)) {
            return json -> {
                if (levels.definitionLevel() >= defined) {
                    once.write(json);
                } else {
                    json.write(NULL);
                    skipEntry(leafColumns);
                }
            };
        }
        return json -> {
            if (levels.definitionLevel() < defined) {
                skipEntry(leafColumns);
                return;
            }
            once.write(json);
            while (levels.repetitionLevel() == repeated) {
                json.write(',');
                once.write(json);
            }
        };
    }

    /**
     * Moves past a null or an empty list. Parquet stores a placeholder for it in every column that is nested inside the
     * field, so each of those columns must advance by one entry.
     */
    private static void skipEntry(List<ColumnCursor> leafColumns) throws IOException {
        for (ColumnCursor cursor : leafColumns) {
            cursor.advance(1);
        }
    }

    /** Returns a writer for a member of a struct. A repeated field is written as a list. */
    private Field member(Type type, String[] parent) {
        Field field = field(type, parent);
        return type.isRepetition(Type.Repetition.REPEATED) ? enclosed('[', field, ']') : field;
    }

    private Field content(Type type, String[] path) {
        if (type.isPrimitive()) {
            return column(path)::write;
        }
        GroupType group = type.asGroupType();
        if (isVariant(group)) {
            // A VARIANT column holds JSON-like data in a binary form that flipbatch cannot decode. The data may include
            // a target board, and ignoring that board would give wrong answers. So the file is refused.
            throw new BadInput("the column " + SafeText.quote(String.join(".", path))
                            + " is a VARIANT, which may hold a target or a rule but cannot be read; write it as a"
                            + " struct, or use the Spark job")
                    .unchecked();
        }
        Type inner = group.getType(0);
        if (group.getLogicalTypeAnnotation() == null
                || group.getFieldCount() > 1
                || !inner.isRepetition(Type.Repetition.REPEATED)) {
            return struct(group, path);
        }
        List<Type> parts = inner.isPrimitive() ? List.of() : inner.asGroupType().getFields();
        boolean isList = group.getLogicalTypeAnnotation() instanceof ListLogicalTypeAnnotation;
        if (!isList && parts.size() == 2 && parts.get(0).isPrimitive()) {
            return enclosed('{', withRepetition(inner, path, entry -> entry(parts.get(0), parts.get(1), entry)), '}');
        }
        // Decide whether each list item is wrapped in an extra group with one field. Current Parquet writers add such a
        // wrapper, but older writers do not. The conditions below come from the Parquet specification.
        boolean isWrapper = parts.size() == 1
                && !parts.get(0).isRepetition(Type.Repetition.REPEATED)
                && !List.of("array", group.getName() + "_tuple").contains(inner.getName());
        Field items =
                isWrapper ? withRepetition(inner, path, wrapper -> item(parts.get(0), wrapper)) : item(inner, path);
        return enclosed('[', items, ']');
    }

    /**
     * Returns whether a group is a VARIANT, Parquet's type for JSON-like data. Some writers omit the type annotation,
     * so a group with the binary fields "metadata" and "value" also counts.
     */
    private static boolean isVariant(GroupType group) {
        return group.getLogicalTypeAnnotation() instanceof VariantLogicalTypeAnnotation
                || (hasRawBytes(group, "metadata") && hasRawBytes(group, "value"));
    }

    private static boolean hasRawBytes(GroupType group, String name) {
        return group.containsField(name)
                && group.getType(name) instanceof PrimitiveType type
                && type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.BINARY
                && type.getLogicalTypeAnnotation() == null;
    }

    /** Returns a writer for the items of a list. Simple items, such as the cells of a board, are written in bulk. */
    private Field item(Type type, String[] parent) {
        return type.isPrimitive()
                ? withRepetition(type, parent, path -> column(path)::writeListItems)
                : field(type, parent);
    }

    private ParquetColumn column(String[] path) {
        ColumnDescriptor column = schema.getColumnDescription(path);
        ColumnCursor cursor = Uncheck.get(() -> new ColumnCursor(column, pages.getPageReader(column)));
        cursors.add(cursor);
        return new ParquetColumn(cursor, column.getPrimitiveType());
    }

    private Field struct(GroupType group, String[] path) {
        List<Field> members =
                group.getFields().stream().map(type -> member(type, path)).toList();
        return json -> {
            json.write('{');
            for (int i = 0; i < members.size(); i++) {
                if (i > 0) {
                    json.write(',');
                }
                json.writeValue(group.getFieldName(i));
                json.write(':');
                members.get(i).write(json);
            }
            json.write('}');
        };
    }

    private Field entry(Type keyType, Type valueType, String[] path) {
        ParquetColumn key = column(below(path, keyType));
        Field value = member(valueType, path);
        return json -> {
            json.writeValue(key.text());
            json.write(':');
            value.write(json);
        };
    }

    private static Field enclosed(char opening, Field content, char closing) {
        return json -> {
            json.write(opening);
            content.write(json);
            json.write(closing);
        };
    }

    private static String[] below(String[] parent, Type type) {
        return Stream.concat(Stream.of(parent), Stream.of(type.getName())).toArray(String[]::new);
    }
}
